ALTER TABLE members ADD COLUMN name_look TEXT NOT NULL DEFAULT ''; -- Filled in at the start.
CREATE INDEX members_by_look ON members (name_look);

-- Who sits in each shared game whose file is kept. Filled in at the start, from the files.
CREATE TABLE game_players (
    game TEXT NOT NULL,
    member TEXT NOT NULL,
    listed INTEGER NOT NULL DEFAULT 1, -- 0 once they have deleted it from their saved games.
    rated INTEGER NOT NULL,
    PRIMARY KEY (member, game)
) WITHOUT ROWID;
CREATE INDEX players_by_game ON game_players (game);

ALTER TABLE result_seats ADD COLUMN no_show INTEGER NOT NULL DEFAULT 0;

-- Games with no result, each with whoever went before their first move.
CREATE TABLE called_off (member TEXT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (member, game));

-- Who has met whom in a rated game.
CREATE TABLE rivals (
    game TEXT NOT NULL,
    member TEXT NOT NULL,
    rival TEXT NOT NULL,
    PRIMARY KEY (game, member, rival)
) WITHOUT ROWID;
ALTER TABLE ratings ADD COLUMN rivals INTEGER NOT NULL DEFAULT 0;

-- For an event that the clock cancelled: the code of next week's, or else empty.
ALTER TABLE events ADD COLUMN lapsed TEXT;
