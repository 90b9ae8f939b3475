CREATE TABLE former_names (
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    name_key TEXT NOT NULL,
    UNIQUE (member, name_key)
);

-- 1 once a host has taken it out of the ratings, the records and the season.
ALTER TABLE results ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
