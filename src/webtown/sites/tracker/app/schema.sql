-- A column named `project` or `issue` holds a key, such as MAP or MAP-12.

CREATE TABLE projects (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    about TEXT NOT NULL,
    symbol TEXT NOT NULL,
    public INTEGER NOT NULL,
    progress_limit INTEGER NOT NULL,
    review_limit INTEGER NOT NULL
);

CREATE TABLE admins (user_id INTEGER PRIMARY KEY REFERENCES users);

CREATE TABLE memberships (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users,
    role TEXT NOT NULL
);

CREATE TABLE labels (id INTEGER PRIMARY KEY AUTOINCREMENT, project TEXT NOT NULL, name TEXT NOT NULL);

CREATE TABLE milestones (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    name TEXT NOT NULL,
    due TEXT NOT NULL
);

CREATE TABLE issues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    description TEXT NOT NULL DEFAULT '',
    type TEXT NOT NULL DEFAULT 'Bug',
    priority TEXT NOT NULL DEFAULT 'Medium',
    status TEXT NOT NULL DEFAULT 'Backlog',
    labels JSON_TEXT NOT NULL DEFAULT '[]',  -- their names, sorted
    milestone TEXT NOT NULL DEFAULT '',
    assignee_id INTEGER REFERENCES users,
    reporter_id INTEGER REFERENCES users,    -- none for a visitor's report
    estimate INTEGER,
    due TEXT,
    opened TEXT NOT NULL,
    closed TEXT
);

CREATE INDEX issues_by_project ON issues (project, status);

CREATE TABLE links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    kind TEXT NOT NULL,  -- blocks or duplicates
    target TEXT NOT NULL
);

CREATE TABLE comments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issue TEXT NOT NULL,
    user_id INTEGER REFERENCES users,  -- none for the visitor who reported it
    body TEXT NOT NULL,
    day TEXT NOT NULL
);

CREATE TABLE watchers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issue TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users
);

CREATE TABLE views (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    project TEXT NOT NULL,
    name TEXT NOT NULL,
    filters JSON_TEXT NOT NULL
);

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reference TEXT NOT NULL UNIQUE,
    issue TEXT NOT NULL,
    email TEXT NOT NULL,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    lapsed INTEGER NOT NULL DEFAULT 0
);

-- What follows from the changes above, or from looking.

CREATE TABLE _activity (issue TEXT NOT NULL, user_id INTEGER, text TEXT NOT NULL, day TEXT NOT NULL);

CREATE TABLE _notifications (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    actor_id INTEGER,
    issue TEXT NOT NULL,
    text TEXT NOT NULL,
    day TEXT NOT NULL,
    unread INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE _audit (user_id INTEGER NOT NULL, project TEXT NOT NULL, text TEXT NOT NULL, day TEXT NOT NULL);

CREATE TABLE _requests (request_id TEXT PRIMARY KEY, reference TEXT NOT NULL);
