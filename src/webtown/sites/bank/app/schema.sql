-- Money is in cents. An account's balance is the sum of its transactions; a card's is negative.

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    kind TEXT NOT NULL,           -- checking, savings or card
    name TEXT NOT NULL,
    ending TEXT NOT NULL,
    credit INTEGER NOT NULL       -- how far below zero it may go
);

CREATE TABLE transactions (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts,
    day TEXT NOT NULL,
    name TEXT NOT NULL,
    category TEXT NOT NULL,
    cents INTEGER NOT NULL,
    memo TEXT NOT NULL DEFAULT ''
);

CREATE INDEX transactions_by_account ON transactions (account_id);

CREATE TABLE issued_cards (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    account_id INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    ending TEXT NOT NULL,
    frozen INTEGER NOT NULL DEFAULT 0,
    autopay TEXT NOT NULL DEFAULT 'off' -- of a credit card; or minimum, or full
);

CREATE TABLE payees (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users,
    name TEXT NOT NULL,
    number TEXT NOT NULL
);

CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    source INTEGER NOT NULL REFERENCES accounts,
    target INTEGER NOT NULL REFERENCES accounts,
    cents INTEGER NOT NULL,
    fee INTEGER NOT NULL,
    memo TEXT NOT NULL,
    day TEXT NOT NULL
);

CREATE TABLE payments (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    account_id INTEGER NOT NULL REFERENCES accounts,
    payee TEXT NOT NULL,          -- its name and number, which outlast the payee's row
    payee_number TEXT NOT NULL,
    cents INTEGER NOT NULL,
    fee INTEGER NOT NULL DEFAULT 0,
    memo TEXT NOT NULL DEFAULT '',
    day TEXT NOT NULL,
    repeat TEXT NOT NULL,         -- once, weekly, monthly or quarterly
    speed TEXT NOT NULL DEFAULT 'standard',
    status TEXT NOT NULL,         -- scheduled, delayed, sent, failed or canceled
    day_of_month INTEGER NOT NULL DEFAULT 0 -- that a series returns to after a short month
);

CREATE TABLE disputes (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users,
    transaction_id INTEGER NOT NULL UNIQUE REFERENCES transactions,
    reason TEXT NOT NULL,
    details TEXT NOT NULL,
    day TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'open' -- or upheld, or denied
);

CREATE TABLE alerts (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL UNIQUE REFERENCES users,
    low_balance INTEGER NOT NULL, -- 0 when it is off
    large_debit INTEGER NOT NULL
);

CREATE TABLE _notices (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    text TEXT NOT NULL
);

CREATE TABLE branches (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    town TEXT NOT NULL,
    street TEXT NOT NULL,
    zip TEXT NOT NULL,
    phone TEXT NOT NULL,
    closes INTEGER NOT NULL,      -- the hour, on weekdays
    services JSON_TEXT NOT NULL
);

CREATE TABLE appointments (
    id INTEGER PRIMARY KEY,
    reference TEXT NOT NULL UNIQUE,
    branch_id INTEGER NOT NULL REFERENCES branches,
    day TEXT NOT NULL,
    hour INTEGER NOT NULL,
    topic TEXT NOT NULL,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'booked'
);

CREATE INDEX appointments_by_branch ON appointments (branch_id);

CREATE TABLE applications (
    id INTEGER PRIMARY KEY,
    reference TEXT NOT NULL UNIQUE,
    product TEXT NOT NULL,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    born TEXT NOT NULL,
    income INTEGER NOT NULL,
    cents INTEGER NOT NULL,       -- asked for, or to be deposited
    offered INTEGER NOT NULL,
    status TEXT NOT NULL,         -- approved, counteroffer, declined, withdrawn or expired
    day TEXT NOT NULL
);
