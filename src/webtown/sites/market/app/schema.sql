-- What the marketplace adds to the tables of every shop.

ALTER TABLE users ADD COLUMN default_address INTEGER;

ALTER TABLE addresses ADD COLUMN kind TEXT NOT NULL DEFAULT 'home'; -- or 'business'
ALTER TABLE addresses ADD COLUMN company TEXT NOT NULL DEFAULT '';

ALTER TABLE cart_items ADD COLUMN saved INTEGER NOT NULL DEFAULT 0; -- for later

ALTER TABLE orders ADD COLUMN ships_on TEXT NOT NULL DEFAULT '';
ALTER TABLE orders ADD COLUMN drop_off TEXT NOT NULL DEFAULT '';
ALTER TABLE orders ADD COLUMN coupon TEXT NOT NULL DEFAULT '';
ALTER TABLE orders ADD COLUMN gift_wrap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE orders ADD COLUMN gift_message TEXT NOT NULL DEFAULT '';

CREATE TABLE returns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item_id INTEGER NOT NULL REFERENCES order_items,
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    method TEXT NOT NULL,
    refund INTEGER NOT NULL,
    quantity INTEGER NOT NULL,
    refunded_on TEXT NOT NULL     -- the day on which it is, or will be, paid
);

CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    name TEXT NOT NULL
);

CREATE TABLE list_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    list TEXT NOT NULL,           -- its name, which is unique for the member and never changes
    product TEXT NOT NULL,
    name TEXT NOT NULL,
    color TEXT NOT NULL
);

CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    product TEXT NOT NULL,
    stars INTEGER NOT NULL,
    headline TEXT NOT NULL,
    text TEXT NOT NULL,
    written_on TEXT NOT NULL,
    UNIQUE (user_id, product)
);

CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    product TEXT NOT NULL,
    question TEXT NOT NULL
);
