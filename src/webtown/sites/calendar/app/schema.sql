CREATE TABLE profiles (
    id INTEGER PRIMARY KEY REFERENCES users,
    handle TEXT NOT NULL UNIQUE,
    zone TEXT NOT NULL,
    headline TEXT NOT NULL DEFAULT '',
    weekdays TEXT NOT NULL DEFAULT '01234',  -- on which visitors may book; Monday is 0
    opens TEXT NOT NULL DEFAULT '09:00',
    closes TEXT NOT NULL DEFAULT '17:00',
    buffer INTEGER NOT NULL DEFAULT 0,       -- minutes kept free around a booking
    notice INTEGER NOT NULL DEFAULT 4        -- hours
);

CREATE TABLE calendars (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER REFERENCES users,        -- none for a community's
    name TEXT NOT NULL,
    color TEXT NOT NULL,
    main INTEGER NOT NULL DEFAULT 0,
    slug TEXT UNIQUE                         -- a community's alone
);

CREATE TABLE shares (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    calendar_id INTEGER NOT NULL REFERENCES calendars ON DELETE CASCADE,
    email TEXT NOT NULL,
    access TEXT NOT NULL                     -- view or edit
);

CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    calendar_id INTEGER NOT NULL REFERENCES calendars ON DELETE CASCADE,
    title TEXT NOT NULL,
    start TEXT NOT NULL,                     -- 2026-01-15T09:30 in its zone, or 2026-01-15
    "end" TEXT NOT NULL,                     -- of an all-day event, its last day
    all_day INTEGER NOT NULL DEFAULT 0,
    zone TEXT NOT NULL,
    place TEXT NOT NULL DEFAULT '',
    notes TEXT NOT NULL DEFAULT '',
    repeat TEXT NOT NULL DEFAULT '',         -- daily, weekly or monthly
    weekdays TEXT NOT NULL DEFAULT '',
    until TEXT NOT NULL DEFAULT '',
    skipped JSON_TEXT NOT NULL DEFAULT '[]', -- the days on which it does not repeat
    reminder INTEGER NOT NULL DEFAULT 0,     -- minutes before
    seats INTEGER NOT NULL DEFAULT 0,        -- of a community's event that takes sign-ups
    reserved INTEGER NOT NULL DEFAULT 0      -- seats that were taken elsewhere
);

CREATE INDEX events_by_calendar ON events (calendar_id);

CREATE TABLE guests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    email TEXT NOT NULL,
    name TEXT NOT NULL,
    reply TEXT NOT NULL DEFAULT 'pending',   -- or yes, no, maybe
    replies JSON_TEXT NOT NULL DEFAULT '{}'  -- by day, where one of a series has another
);

CREATE INDEX guests_by_event ON guests (event_id);

CREATE TABLE signups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL REFERENCES events,
    reference TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    seats INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'confirmed'
);

CREATE TABLE meeting_types (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    name TEXT NOT NULL,
    slug TEXT NOT NULL,
    minutes INTEGER NOT NULL,
    place TEXT NOT NULL,
    about TEXT NOT NULL,
    active INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE bookings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    type_id INTEGER NOT NULL REFERENCES meeting_types,
    reference TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    start TEXT NOT NULL,                     -- in UTC
    zone TEXT NOT NULL,                      -- the visitor's
    note TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'confirmed' -- or canceled
);
