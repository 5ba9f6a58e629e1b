-- The tables of every world. Changes to a table whose name starts with "_" are not events.

CREATE TABLE _clock (now TEXT NOT NULL);

CREATE TABLE _data_file (text TEXT NOT NULL);

CREATE TABLE _streams (name TEXT PRIMARY KEY, draws INTEGER NOT NULL);

CREATE TABLE _events (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    data JSON_TEXT NOT NULL
);

CREATE TABLE _mail (
    id INTEGER PRIMARY KEY,
    sender TEXT NOT NULL,
    recipient TEXT NOT NULL,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    sent_at TEXT NOT NULL
);

CREATE TABLE _sessions (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    user_id INTEGER,
    ends_at TEXT,                 -- of the sign-in
    data JSON_TEXT NOT NULL
);

CREATE TABLE _codes (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    purpose TEXT NOT NULL,
    code TEXT NOT NULL,
    misses INTEGER NOT NULL DEFAULT 0,
    expires_at TEXT NOT NULL
);

CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    email TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    first_name TEXT NOT NULL,
    last_name TEXT NOT NULL,
    phone TEXT NOT NULL DEFAULT '',
    confirmed INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    holder TEXT NOT NULL,
    ending TEXT NOT NULL,         -- its last four digits
    expiry TEXT NOT NULL
);

CREATE TABLE _claims (holder TEXT NOT NULL, key TEXT NOT NULL, count INTEGER NOT NULL);

CREATE INDEX _claims_by_key ON _claims (key);

CREATE TABLE _receipts (request_id TEXT PRIMARY KEY, receipt JSON_TEXT NOT NULL);

-- Each visitor's last form that acted, and the answer that it got.
CREATE TABLE _sent_forms (
    key TEXT NOT NULL,
    old_session TEXT,
    session TEXT NOT NULL,
    flash TEXT NOT NULL,
    status INTEGER NOT NULL,
    media_type TEXT,
    headers JSON_TEXT NOT NULL,
    body BLOB NOT NULL
);
