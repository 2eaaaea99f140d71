-- The value that approving a hold can adopt.
alter table held_fact add column adoptable_value text collate "C";
