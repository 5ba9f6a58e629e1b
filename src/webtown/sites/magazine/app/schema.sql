-- A byline: a member's, or that of a staff writer, who has no account.
CREATE TABLE _writers (
    id INTEGER PRIMARY KEY,
    user_id INTEGER UNIQUE REFERENCES users,
    slug TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    bio TEXT NOT NULL DEFAULT ''
);

CREATE TABLE stories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    writer_id INTEGER NOT NULL REFERENCES _writers,
    status TEXT NOT NULL,                   -- draft or published
    slug TEXT UNIQUE,                       -- from when it is first published
    day TEXT,                               -- likewise
    title TEXT NOT NULL,
    subtitle TEXT NOT NULL,
    section TEXT NOT NULL,
    tags JSON_TEXT NOT NULL,
    exclusive INTEGER NOT NULL DEFAULT 0,   -- for subscribers only
    minutes INTEGER NOT NULL,
    early_claps INTEGER NOT NULL DEFAULT 0,
    subject TEXT NOT NULL DEFAULT '',       -- of a staff story, whose body is composed when read
    town TEXT NOT NULL DEFAULT '',
    body TEXT NOT NULL DEFAULT '',          -- of a member's story: clean HTML,
    text TEXT NOT NULL DEFAULT '',          -- its words,
    marks JSON_TEXT NOT NULL DEFAULT '{}'   -- and what each kind of element holds
);

CREATE TABLE uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    kind TEXT NOT NULL,
    content BLOB NOT NULL
);

CREATE TABLE responses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    story_id INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    writer_id INTEGER NOT NULL REFERENCES _writers,
    text TEXT NOT NULL,
    day TEXT NOT NULL
);

CREATE INDEX responses_by_story ON responses (story_id);

CREATE TABLE applause (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    story_id INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE,
    claps INTEGER NOT NULL,
    UNIQUE (story_id, user_id)
);

-- In these four, an id follows from the rest of the row, so that what is undone leaves no change.
CREATE TABLE bookmarks (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    story_id INTEGER NOT NULL REFERENCES stories ON DELETE CASCADE
);

CREATE TABLE follows (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    writer_id INTEGER NOT NULL REFERENCES _writers
);

CREATE TABLE interests (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    tag TEXT NOT NULL
);

CREATE TABLE mailings (id INTEGER PRIMARY KEY, email TEXT NOT NULL, letter TEXT NOT NULL);

CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL UNIQUE REFERENCES users,
    plan TEXT NOT NULL,                     -- monthly, annual or trial
    status TEXT NOT NULL,                   -- active, cancelled or overdue; one that ends is deleted
    paid_until TEXT NOT NULL,               -- it renews or ends as this day begins
    reason TEXT NOT NULL DEFAULT ''
);

-- The card that a member's renewals are charged to.
CREATE TABLE _cards (
    user_id INTEGER PRIMARY KEY REFERENCES users,
    ending TEXT NOT NULL,
    expiry TEXT NOT NULL                    -- MM/YY
);

CREATE TABLE payments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    plan TEXT NOT NULL,
    cents INTEGER NOT NULL,
    ending TEXT NOT NULL,
    day TEXT NOT NULL
);

-- The meter. A reader is a member's id, or a visitor's session.
CREATE TABLE _reads (reader TEXT NOT NULL, month TEXT NOT NULL, story_id INTEGER NOT NULL);

CREATE VIEW bylined AS
SELECT s.*, w.name AS writer, w.slug AS writer_slug, w.user_id,
    s.early_claps + (SELECT COALESCE(SUM(claps), 0) FROM applause WHERE story_id = s.id) AS claps
FROM stories s JOIN _writers w ON w.id = s.writer_id;
