CREATE TABLE members (
    id TEXT PRIMARY KEY, -- Also the name of their folder.
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    named INTEGER NOT NULL, -- 0 while the name is only a stand-in.
    host INTEGER NOT NULL DEFAULT 0,
    banned INTEGER NOT NULL DEFAULT 0,
    removed INTEGER NOT NULL DEFAULT 0,
    silenced INTEGER NOT NULL DEFAULT 0,
    last_seen REAL NOT NULL
);
CREATE INDEX hosts ON members (host) WHERE host;

CREATE TABLE ways_in (
    hash TEXT PRIMARY KEY,
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    kind TEXT NOT NULL,
    label TEXT NOT NULL DEFAULT '',
    last_used REAL NOT NULL
);
CREATE INDEX ways_in_by_member ON ways_in (member);

CREATE TABLE one_time_codes (
    hash TEXT PRIMARY KEY,
    member TEXT REFERENCES members ON DELETE CASCADE, -- None for an invitation to a newcomer.
    expires REAL NOT NULL
);

CREATE TABLE mutes (
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    muted TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    PRIMARY KEY (member, muted)
);

-- Members who have been joined to others, and whose files are still to be moved.
CREATE TABLE moves_due (old TEXT PRIMARY KEY, new TEXT NOT NULL);

-- Shared games with no result yet. One that was live when the server died may have ended.
CREATE TABLE games_in_play (id TEXT PRIMARY KEY, code TEXT, live INTEGER NOT NULL);
CREATE INDEX games_by_code ON games_in_play (code);
CREATE INDEX live_games ON games_in_play (live) WHERE live;

CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    finished REAL NOT NULL,
    ended TEXT NOT NULL,
    winner INTEGER,
    scores TEXT NOT NULL, -- A JSON list, by side.
    public INTEGER NOT NULL,
    rated INTEGER NOT NULL
);

CREATE TABLE result_seats (
    result INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    side INTEGER NOT NULL,
    name TEXT NOT NULL,
    member TEXT, -- It outlasts a pruned member, so that ratings can be worked out afresh.
    bot TEXT,
    outcome TEXT,
    money INTEGER NOT NULL,
    rating REAL, -- After a rated game.
    PRIMARY KEY (result, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_member ON result_seats (member, result) WHERE member IS NOT NULL;

CREATE TABLE ratings (
    member TEXT NOT NULL,
    game TEXT NOT NULL,
    mean REAL NOT NULL,
    spread REAL NOT NULL,
    games INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (member, game)
);
CREATE INDEX ladders ON ratings (game, provisional, mean DESC);

CREATE TABLE host_log (time REAL NOT NULL, host TEXT, action TEXT NOT NULL, subject TEXT NOT NULL);

CREATE TABLE notes (name TEXT PRIMARY KEY, text TEXT NOT NULL);
