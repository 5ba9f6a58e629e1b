-- Every user has a row here from the first sign-in on. A handle never changes.
CREATE TABLE _people (
    id INTEGER PRIMARY KEY REFERENCES users,
    handle TEXT NOT NULL UNIQUE,
    joined TEXT NOT NULL
);

CREATE TABLE bios (id INTEGER PRIMARY KEY REFERENCES users, text TEXT NOT NULL);

CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    community TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users,
    title TEXT NOT NULL,
    body TEXT NOT NULL,
    flair TEXT NOT NULL,
    picture TEXT NOT NULL DEFAULT '',
    at TEXT NOT NULL,
    points INTEGER NOT NULL DEFAULT 1,    -- before the votes below
    status TEXT NOT NULL DEFAULT 'live',  -- or approved, removed, deleted
    locked INTEGER NOT NULL DEFAULT 0,
    pinned INTEGER NOT NULL DEFAULT 0,
    edited INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE comments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    post_id INTEGER NOT NULL REFERENCES posts,
    parent_id INTEGER REFERENCES comments,
    user_id INTEGER NOT NULL REFERENCES users,
    body TEXT NOT NULL,
    at TEXT NOT NULL,
    points INTEGER NOT NULL DEFAULT 1,
    status TEXT NOT NULL DEFAULT 'live',
    edited INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX comments_by_post ON comments (post_id, status);
CREATE INDEX comments_by_user ON comments (user_id);

-- In these two, `kind` is the name of the table that holds the item.
CREATE TABLE votes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    kind TEXT NOT NULL,
    item INTEGER NOT NULL,
    value INTEGER NOT NULL,
    UNIQUE (kind, item, user_id)
);

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    kind TEXT NOT NULL,
    item INTEGER NOT NULL,
    reason TEXT NOT NULL,
    at TEXT NOT NULL,
    UNIQUE (kind, item, user_id)
);

-- The reports that a moderator has answered with an approval.
CREATE TABLE _answered (id INTEGER PRIMARY KEY REFERENCES reports);

-- In this and in `bans`, `ends` is the day at whose start it is over. A first pin has no row.
CREATE TABLE _pins (id INTEGER PRIMARY KEY REFERENCES posts, ends TEXT NOT NULL);

CREATE TABLE saves (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    post_id INTEGER NOT NULL REFERENCES posts
);

CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    community TEXT NOT NULL
);

CREATE TABLE moderators (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    community TEXT NOT NULL
);

CREATE TABLE bans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    community TEXT NOT NULL,
    days INTEGER NOT NULL,
    ends TEXT NOT NULL,
    reason TEXT NOT NULL
);

CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sender INTEGER NOT NULL REFERENCES users,
    recipient INTEGER NOT NULL REFERENCES users,
    body TEXT NOT NULL,
    at TEXT NOT NULL
);

CREATE TABLE _unread (id INTEGER PRIMARY KEY, sender INTEGER NOT NULL, recipient INTEGER NOT NULL);

CREATE TABLE _log (
    id INTEGER PRIMARY KEY,
    community TEXT NOT NULL,
    user_id INTEGER,  -- none for what ended by itself
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    at TEXT NOT NULL
);

CREATE VIEW shown_posts AS
SELECT posts.*, 'posts' AS kind, handle,
    points + (SELECT IFNULL(SUM(value), 0) FROM votes WHERE kind = 'posts' AND item = posts.id) AS score,
    (SELECT COUNT(*) FROM comments WHERE post_id = posts.id AND status IN ('live', 'approved'))
        AS replies
FROM posts JOIN _people ON _people.id = user_id;

CREATE VIEW shown_comments AS
SELECT comments.*, 'comments' AS kind, handle, community, title,
    comments.points
    + (SELECT IFNULL(SUM(value), 0) FROM votes WHERE kind = 'comments' AND item = comments.id) AS score
FROM comments
JOIN _people ON _people.id = comments.user_id
JOIN posts ON posts.id = post_id;
