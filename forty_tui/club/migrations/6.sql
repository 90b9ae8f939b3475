-- Tables that are open and not yet dealt.
CREATE TABLE waiting_tables (code TEXT PRIMARY KEY, state TEXT NOT NULL);

-- These are for slow games alone. Their times count only the seconds that the server has run.
ALTER TABLE games_in_play ADD COLUMN turn TEXT; -- The member who is waited for.
ALTER TABLE games_in_play ADD COLUMN wakes REAL; -- When the server must next open it.
ALTER TABLE games_in_play ADD COLUMN slow TEXT; -- JSON: its clock and its chat.
CREATE INDEX games_by_turn ON games_in_play (turn) WHERE turn IS NOT NULL;
CREATE INDEX games_by_waking ON games_in_play (wakes) WHERE wakes IS NOT NULL;

-- What a member has yet to be told.
CREATE TABLE news (
    number INTEGER PRIMARY KEY,
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    game TEXT NOT NULL, -- One to open, or empty.
    UNIQUE (member, kind, subject, game)
);
