CREATE TABLE daily_solvers (
    number INTEGER PRIMARY KEY, -- In the order of solving.
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    tries INTEGER NOT NULL,
    UNIQUE (day, game, member)
);
CREATE INDEX daily_solvers_by_member ON daily_solvers (member);
