-- Mail comes and goes in tables that are not logged. What a member decides is logged.

ALTER TABLE users ADD COLUMN signature TEXT NOT NULL DEFAULT '';
ALTER TABLE users ADD COLUMN shortcuts INTEGER NOT NULL DEFAULT 1;
ALTER TABLE users ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN away_text TEXT NOT NULL DEFAULT '';
ALTER TABLE users ADD COLUMN away_until TEXT NOT NULL DEFAULT '';
ALTER TABLE users ADD COLUMN forward_to TEXT NOT NULL DEFAULT '';
ALTER TABLE users ADD COLUMN forward_copy TEXT NOT NULL DEFAULT 'inbox';

CREATE TABLE _threads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL,       -- a member's id, or the negative of a demo's
    chain INTEGER,                -- the same in each mailbox that has the conversation
    subject TEXT NOT NULL,
    folder TEXT NOT NULL,
    filed_on TEXT NOT NULL,       -- the day it came to that folder, or last got mail there
    unread INTEGER NOT NULL DEFAULT 0,
    starred INTEGER NOT NULL DEFAULT 0,
    labels JSON_TEXT NOT NULL DEFAULT '[]',
    facts JSON_TEXT NOT NULL DEFAULT '{}'  -- its story, and what filled the blanks
);

CREATE INDEX _threads_by_owner ON _threads (owner);

CREATE TABLE _messages (
    id INTEGER PRIMARY KEY,
    thread_id INTEGER NOT NULL REFERENCES _threads,
    name TEXT NOT NULL,
    sender TEXT NOT NULL,
    recipients JSON_TEXT NOT NULL,
    cc JSON_TEXT NOT NULL,
    bcc JSON_TEXT NOT NULL,       -- on the writer's own copy alone
    subject TEXT NOT NULL,
    body TEXT NOT NULL,
    files JSON_TEXT NOT NULL,
    sent_at TEXT NOT NULL,
    outgoing INTEGER NOT NULL
);

CREATE INDEX _messages_by_thread ON _messages (thread_id);

CREATE TABLE _files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL,
    name TEXT NOT NULL,
    content BLOB NOT NULL
);

-- Who has had a mailbox's automatic reply of late, and since it was last saved.
CREATE TABLE _answered (owner INTEGER NOT NULL, sender TEXT NOT NULL, day TEXT NOT NULL);

-- How each of a member's threads is filed, under its id. Its arrival is not logged.
CREATE TABLE conversations (
    id INTEGER PRIMARY KEY REFERENCES _threads,
    user_id INTEGER NOT NULL,
    folder TEXT NOT NULL,
    starred INTEGER NOT NULL,
    labels JSON_TEXT NOT NULL
);

-- What a member has sent, as they wrote it: without their signature or any forwarded text.
CREATE TABLE sent (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,           -- new, reply or forward
    conversation INTEGER,         -- the one that it answers or forwards
    recipients JSON_TEXT NOT NULL DEFAULT '[]',
    cc JSON_TEXT NOT NULL DEFAULT '[]',
    bcc JSON_TEXT NOT NULL DEFAULT '[]',
    subject TEXT NOT NULL,
    body TEXT NOT NULL,
    files JSON_TEXT NOT NULL DEFAULT '[]'  -- their names
);

CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL DEFAULT 'new',
    conversation INTEGER,
    recipients JSON_TEXT NOT NULL,
    cc JSON_TEXT NOT NULL DEFAULT '[]',
    bcc JSON_TEXT NOT NULL DEFAULT '[]',
    subject TEXT NOT NULL,
    body TEXT NOT NULL,
    files JSON_TEXT NOT NULL DEFAULT '[]'
);

CREATE TABLE labels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    color TEXT NOT NULL
);

CREATE TABLE contacts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    phone TEXT NOT NULL,
    company TEXT NOT NULL
);

CREATE TABLE filters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    sender TEXT NOT NULL DEFAULT '',
    subject TEXT NOT NULL DEFAULT '',
    folder TEXT NOT NULL DEFAULT 'inbox',
    label TEXT NOT NULL DEFAULT '',
    star INTEGER NOT NULL DEFAULT 0,
    mark_read INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE incidents (
    id INTEGER PRIMARY KEY,
    service TEXT NOT NULL,
    title TEXT NOT NULL,
    cause TEXT NOT NULL,
    remedy TEXT NOT NULL,
    severity TEXT NOT NULL,
    started_at TEXT NOT NULL,
    minutes INTEGER NOT NULL
);

CREATE TABLE subscribers (id INTEGER PRIMARY KEY, email TEXT NOT NULL, service TEXT NOT NULL);

CREATE TABLE tickets (
    id INTEGER PRIMARY KEY,
    reference TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    topic TEXT NOT NULL,
    message TEXT NOT NULL,
    opened_at TEXT NOT NULL
);

CREATE TABLE feedback (id INTEGER PRIMARY KEY, article TEXT NOT NULL, helpful INTEGER NOT NULL);
