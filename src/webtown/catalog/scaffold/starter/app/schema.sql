CREATE TABLE finds (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    place TEXT NOT NULL,
    found_on TEXT NOT NULL,
    claimed_by TEXT  -- an email, once somebody has said that it is theirs
);
