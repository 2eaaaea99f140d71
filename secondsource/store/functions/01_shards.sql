-- An erased row, and a ledger row about a system or the store, has no subject. It is stored as '', because
-- that text is part of the sealed row format.
create function has_subject(subject text) returns boolean language sql immutable parallel safe
return subject <> '';

-- The row of the table `shard` that guards a subject's keys.
create function get_shard_id(subject text) returns smallint language sql immutable parallel safe
return (hashtext(subject) & 255)::smallint;
