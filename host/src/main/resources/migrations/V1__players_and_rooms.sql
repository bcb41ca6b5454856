-- One text for SQLite and PostgreSQL. Times are milliseconds since 1970, unless a save gave them.

CREATE TABLE rooms (
    id      TEXT PRIMARY KEY,
    invite  TEXT NOT NULL UNIQUE,
    created BIGINT NOT NULL,
    -- The lease: which host plays the room, where other hosts reach it, and until when.
    holder  TEXT NOT NULL DEFAULT '',
    address TEXT NOT NULL DEFAULT '',
    expires BIGINT NOT NULL DEFAULT 0,
    -- Goes up whenever the lease changes hands. A write must name the current one.
    epoch   BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE players (
    id     TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    -- The one room that he may be in. Its host sends him out when this changes.
    room   TEXT REFERENCES rooms ON DELETE SET NULL,
    banned BOOLEAN NOT NULL DEFAULT FALSE,
    seen   BIGINT NOT NULL
);
CREATE INDEX players_by_room ON players (room);
INSERT INTO players (id, name, seen) VALUES ('owner', 'Owner', 0);

CREATE TABLE tokens (
    hash    TEXT PRIMARY KEY,
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Set for a pass, which works once.
    expires BIGINT
);

CREATE TABLE progress (
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- When the save was created, which tells it from the player's others.
    created BIGINT NOT NULL,
    -- What was earned in rooms is small and written often, so it is kept apart from what he brought.
    part    TEXT NOT NULL CHECK (part IN ('BROUGHT', 'EARNED')),
    updated BIGINT NOT NULL,
    save    TEXT NOT NULL,
    PRIMARY KEY (player, created, part)
);

CREATE TABLE times (
    race     TEXT NOT NULL,
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Of the course, which goes up when it is moved.
    edition  INTEGER NOT NULL,
    millis   INTEGER NOT NULL,
    achieved BIGINT NOT NULL,
    PRIMARY KEY (race, player)
);

CREATE TABLE owner_saves (
    id    TEXT PRIMARY KEY,
    saved BIGINT NOT NULL,
    save  TEXT NOT NULL
);

CREATE TABLE used_tickets (
    hash    TEXT PRIMARY KEY,
    expires BIGINT NOT NULL
);

-- Empty until the owner sets them.
CREATE TABLE limits (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    rooms       INTEGER NOT NULL,
    players     INTEGER NOT NULL,
    connections INTEGER NOT NULL
);
