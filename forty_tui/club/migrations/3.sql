-- Under a key file, which no browser can be listed in, a host's invitation takes its place.
ALTER TABLE members ADD COLUMN invited INTEGER NOT NULL DEFAULT 0;
ALTER TABLE one_time_codes ADD COLUMN by_host INTEGER NOT NULL DEFAULT 0;
