-- What the superstore adds to the tables of every shop. The `options` of an item in a cart or an
-- order are its `size` and its `substitute`: "best match", "none" or the SKU of a backup.

ALTER TABLE orders ADD COLUMN store TEXT NOT NULL DEFAULT '';    -- where it is picked
ALTER TABLE orders ADD COLUMN hour INTEGER NOT NULL DEFAULT 0;   -- when its slot begins
ALTER TABLE orders ADD COLUMN contact TEXT NOT NULL DEFAULT '';
ALTER TABLE orders ADD COLUMN phone TEXT NOT NULL DEFAULT '';

CREATE TABLE memberships (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    term TEXT NOT NULL CHECK (term IN ('monthly', 'yearly')),
    status TEXT NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'canceled')),
    card TEXT NOT NULL,
    paid INTEGER NOT NULL,
    renews_on TEXT NOT NULL
);

CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    name TEXT NOT NULL
);

CREATE TABLE list_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    sku TEXT NOT NULL,
    name TEXT NOT NULL,
    quantity NUMERIC NOT NULL CHECK (quantity > 0),
    UNIQUE (list_id, sku)
);
