-- Where a browser takes its notifications. It follows its way in, to another member or away.
CREATE TABLE subscriptions (
    number INTEGER PRIMARY KEY,
    browser TEXT NOT NULL UNIQUE REFERENCES ways_in ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    public_key TEXT NOT NULL,
    secret TEXT NOT NULL,
    language TEXT NOT NULL, -- The browser's own, for a member who has chosen none.
    notified INTEGER NOT NULL DEFAULT 0 -- 1 from a notification until the member next looks.
);

-- One row: the keys by which push services know this server.
CREATE TABLE push_keys (private BLOB NOT NULL, public BLOB NOT NULL, for_browsers TEXT NOT NULL);

ALTER TABLE events ADD COLUMN reminded REAL; -- The start of which its entrants have been told.
