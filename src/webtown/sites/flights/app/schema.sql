-- The timetable and its fares follow from the variant or the data file; these tables hold what changes.

CREATE TABLE bookings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reference TEXT NOT NULL UNIQUE,
    user_id INTEGER REFERENCES users,
    status TEXT NOT NULL CHECK (status IN ('confirmed', 'canceled')),
    booked_on TEXT NOT NULL,
    cabin TEXT NOT NULL,
    fare TEXT NOT NULL,
    legs JSON_TEXT NOT NULL,      -- [{origin, destination, day, flights, price}]
    travelers JSON_TEXT NOT NULL, -- [{kind, first_name, last_name, born}]
    bags JSON_TEXT NOT NULL,      -- paid checked bags, a number for each traveler with a seat
    seats JSON_TEXT NOT NULL,     -- {flight: [a seat or "" for each traveler with a seat]}
    insured INTEGER NOT NULL,
    promo_code TEXT NOT NULL,
    email TEXT NOT NULL,
    phone TEXT NOT NULL,
    card TEXT NOT NULL            -- its last four digits
);

CREATE TABLE payments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    booking_id INTEGER NOT NULL REFERENCES bookings,
    reason TEXT NOT NULL,
    amount INTEGER NOT NULL       -- negative for a refund
);

-- One row for each traveler on each flight of a confirmed booking.
CREATE TABLE _tickets (
    id INTEGER PRIMARY KEY,
    booking_id INTEGER NOT NULL REFERENCES bookings,
    flight TEXT NOT NULL,
    cabin TEXT NOT NULL,
    seat TEXT,
    UNIQUE (flight, seat)
);

-- The most that a booking's seats on a flight have been worth, which is not charged again.
CREATE TABLE _seat_credits (
    booking_id INTEGER NOT NULL REFERENCES bookings,
    flight TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (booking_id, flight)
);

CREATE TABLE saved_travelers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    first_name TEXT NOT NULL,
    last_name TEXT NOT NULL,
    born TEXT NOT NULL
);

CREATE TABLE alerts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    origin TEXT NOT NULL,
    destination TEXT NOT NULL,
    day TEXT NOT NULL,
    below INTEGER NOT NULL
);

ALTER TABLE users ADD COLUMN home_airport TEXT NOT NULL DEFAULT '';
