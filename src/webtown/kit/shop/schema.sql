-- The tables of every shop, which adds columns of its own. A catalogue is a pure function of the
-- variant, so rows name its items by key. Money is in cents.

CREATE TABLE cart_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER REFERENCES users,
    guest TEXT,                   -- set when user_id is not
    sku TEXT NOT NULL,            -- exactly what is bought
    product TEXT NOT NULL,        -- the page that it is sold on
    name TEXT NOT NULL,
    options JSON_TEXT NOT NULL,   -- what the buyer chose, such as {"size": "M"}
    quantity NUMERIC NOT NULL CHECK (quantity > 0)
);

CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    number TEXT NOT NULL UNIQUE,
    user_id INTEGER REFERENCES users,
    status TEXT NOT NULL DEFAULT 'placed' CHECK (status IN ('placed', 'canceled')),
    placed_on TEXT NOT NULL,
    email TEXT NOT NULL,
    method TEXT NOT NULL,         -- a speed of delivery, or a kind of pickup
    address JSON_TEXT,            -- {name, street, unit, city, state, zip}, or NULL for pickup
    due TEXT NOT NULL,
    instructions TEXT NOT NULL DEFAULT '',
    card TEXT NOT NULL,           -- its last four digits
    charges JSON_TEXT NOT NULL,   -- {label: cents}, in the order of the receipt
    total INTEGER NOT NULL
);

CREATE TABLE order_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    order_id INTEGER NOT NULL REFERENCES orders,
    sku TEXT NOT NULL,
    product TEXT NOT NULL,
    name TEXT NOT NULL,
    options JSON_TEXT NOT NULL,
    quantity NUMERIC NOT NULL,
    amount INTEGER NOT NULL
);

CREATE TABLE addresses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    name TEXT NOT NULL,
    street TEXT NOT NULL,
    unit TEXT NOT NULL,
    city TEXT NOT NULL,
    state TEXT NOT NULL,
    zip TEXT NOT NULL
);
