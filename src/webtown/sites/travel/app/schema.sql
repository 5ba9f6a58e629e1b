-- Hotels and flights are in no table, so rows name them by key. Money is in cents.

CREATE TABLE bookings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reference TEXT NOT NULL UNIQUE,  -- the itinerary number
    user_id INTEGER REFERENCES users,
    status TEXT NOT NULL DEFAULT 'confirmed' CHECK (status IN ('confirmed', 'canceled')),
    booked_on TEXT NOT NULL,
    trip TEXT NOT NULL CHECK (trip IN ('stay', 'round', 'oneway', 'package')),
    origin TEXT,                     -- NULL for a stay
    destination TEXT NOT NULL,
    starts TEXT NOT NULL,
    ends TEXT NOT NULL,              -- the same day for a one-way flight
    guests JSON_TEXT NOT NULL,       -- for each room: {"adults": 2, "children": [5, 9]}
    cabin TEXT NOT NULL,
    hotel TEXT,                      -- this and the next three are NULL for flights alone
    room TEXT,
    plan TEXT,
    nightly INTEGER,                 -- for one room, as the hotel's page showed it
    flights JSON_TEXT NOT NULL,      -- the key of each leg's itinerary
    names JSON_TEXT NOT NULL,        -- the lead guest, or everyone who flies
    email TEXT NOT NULL,
    phone TEXT NOT NULL,
    requests JSON_TEXT NOT NULL,
    note TEXT NOT NULL,
    card TEXT NOT NULL,              -- its last four digits
    charges JSON_TEXT NOT NULL       -- {label: cents}, in the order of the receipt
);

CREATE TABLE payments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    booking_id INTEGER NOT NULL REFERENCES bookings,
    made_on TEXT NOT NULL,
    reason TEXT NOT NULL,
    amount INTEGER NOT NULL          -- negative for a refund
);

CREATE TABLE saved_hotels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    hotel TEXT NOT NULL,
    UNIQUE (user_id, hotel)
);
