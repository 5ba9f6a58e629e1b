-- What this shop adds to the kit's tables.

ALTER TABLE orders ADD COLUMN buyer TEXT NOT NULL DEFAULT '';
ALTER TABLE orders ADD COLUMN phone TEXT NOT NULL DEFAULT '';
-- Both are empty for a delivery.
ALTER TABLE orders ADD COLUMN store TEXT NOT NULL DEFAULT '';
ALTER TABLE orders ADD COLUMN pickup_person TEXT NOT NULL DEFAULT '';
ALTER TABLE orders ADD COLUMN progress TEXT NOT NULL DEFAULT 'open'
    CHECK (progress IN ('open', 'shipped', 'received'));

CREATE TABLE saved_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    product TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (user_id, product)
);

CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    product TEXT NOT NULL,
    author TEXT NOT NULL,
    stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 5),
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    written_on TEXT NOT NULL,
    UNIQUE (user_id, product)
);
