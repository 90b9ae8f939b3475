CREATE TABLE seasons (number INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO seasons VALUES (1, '');

CREATE TABLE events (
    number INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL,
    plan TEXT NOT NULL, -- JSON: what the host asked for.
    paused INTEGER NOT NULL DEFAULT 0,
    season INTEGER REFERENCES seasons, -- This and the next two are set when it starts.
    id TEXT, -- Its games' ids begin with this and a dash.
    save TEXT -- JSON, as in the save of one person's event.
);
CREATE INDEX events_by_state ON events (state);

CREATE TABLE entries (
    event TEXT NOT NULL REFERENCES events (code),
    member TEXT NOT NULL, -- It outlasts a pruned member, as results do.
    partner TEXT, -- Whom they have asked. Two who have asked each other are a pair.
    team INTEGER, -- None before the start, and for someone who has withdrawn since.
    seat INTEGER, -- In the team.
    place INTEGER, -- At the end.
    PRIMARY KEY (event, member)
);
CREATE INDEX entries_by_member ON entries (member);
