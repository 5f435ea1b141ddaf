-- Format 1. A change here needs a new format, and a migration from this one.

-- One row: this computer's name in the sheet, and the sheet if one is connected.
CREATE TABLE computer (
    id TEXT NOT NULL,
    sheet_id TEXT,
    sheet_key TEXT
) STRICT;
INSERT INTO computer (id) VALUES ('c' || lower(hex(randomblob(8))));

CREATE TABLE accounts (
    email_key TEXT PRIMARY KEY,
    email TEXT NOT NULL,
    username TEXT NOT NULL,
    made_here INTEGER NOT NULL,
    wins_here INTEGER NOT NULL DEFAULT 0,
    wins_elsewhere INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- The accounts that a sync must not bring back, each as the SHA-256 of its key.
CREATE TABLE removed (
    email_key TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
