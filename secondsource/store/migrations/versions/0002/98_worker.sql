-- 1 while a worker waits for a notification, and otherwise 0. It is a sequence because a change to one takes effect
-- immediately and locks no row, so that concurrent writers never wait for each other.
create sequence worker_wait_flag as smallint minvalue 0 maxvalue 1;
