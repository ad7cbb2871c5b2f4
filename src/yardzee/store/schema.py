"""The database's layout. Append to `MIGRATIONS`; never edit one that has been released."""

APPLICATION_ID = 0x59445A45

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            header TEXT NOT NULL,
            table_id TEXT NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            -- The rest is derived from the header and the moves, for quick lists.
            game TEXT NOT NULL,
            started REAL NOT NULL,
            version INTEGER NOT NULL,
            finished INTEGER NOT NULL,
            summary TEXT NOT NULL
        )""",
        "CREATE INDEX games_at_table ON games (table_id, number)",
        "CREATE INDEX games_by_time ON games (deleted, started)",
        "CREATE INDEX games_of_kind ON games (game, deleted, started)",
        """CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games,
            number INTEGER NOT NULL,
            move TEXT NOT NULL,
            token TEXT,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE people (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL,
            last_played REAL NOT NULL
        )""",
        "CREATE INDEX people_by_name ON people (name_key)",
        "CREATE TABLE watch_codes (code TEXT PRIMARY KEY, game_id TEXT NOT NULL)",
    ),
)
