-- Games in progress. The highest position is the newest.
CREATE TABLE saves (
    position INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    game TEXT NOT NULL CHECK (game IN ('mines', 'sudoku')),
    data BLOB NOT NULL
) STRICT;

CREATE TABLE mines_games (
    id INTEGER PRIMARY KEY,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mines INTEGER NOT NULL,
    opening INTEGER NOT NULL, -- 1 if the first click was promised an opening
    no_guess INTEGER NOT NULL,
    finished_at INTEGER NOT NULL, -- Unix seconds
    utc_offset INTEGER NOT NULL, -- seconds
    outcome TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'abandoned')),
    assisted INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    used_flags INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    bbbv INTEGER NOT NULL,
    bbbv_solved INTEGER NOT NULL,
    openings INTEGER NOT NULL,
    islands INTEGER NOT NULL,
    left_clicks INTEGER NOT NULL,
    right_clicks INTEGER NOT NULL,
    double_clicks INTEGER NOT NULL
) STRICT;

-- Holds all that a summary reads, so that a summary never visits the table.
CREATE INDEX mines_history ON mines_games
    (width, height, mines, opening, no_guess, id, used_flags, assisted, outcome, time_ms);

CREATE INDEX mines_best_times ON mines_games
    (width, height, mines, opening, no_guess, time_ms, id, used_flags)
    WHERE outcome = 'won' AND assisted = 0;

-- Apart from the figures, so that listing games reads no recording.
CREATE TABLE mines_recordings (
    id INTEGER PRIMARY KEY, -- that of the game
    data BLOB NOT NULL
) STRICT;

CREATE TABLE sudoku_games (
    number INTEGER PRIMARY KEY,
    level TEXT NOT NULL CHECK (level IN ('easy', 'normal', 'hard', 'imported')),
    time_ms INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    givens TEXT -- NULL for a game that came from the static_* files
) STRICT;

-- What the static_* files held when they were last written.
CREATE TABLE sudoku_export (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    last_number INTEGER NOT NULL,
    checksum INTEGER NOT NULL
) STRICT;
