-- A player's database at schema version 1. Never edit it: every later release must open it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            options TEXT NOT NULL,  -- those that differ from the standard rules
            deal TEXT,
            pack TEXT,
            level TEXT NOT NULL,
            revision INTEGER NOT NULL DEFAULT 0,
            updated_at REAL NOT NULL,
            seconds REAL NOT NULL DEFAULT 0,
            step INTEGER NOT NULL DEFAULT 0,  -- how many steps are played; redo has the rest
            move_count INTEGER NOT NULL DEFAULT 0,
            score INTEGER NOT NULL DEFAULT 0,
            played INTEGER NOT NULL DEFAULT 0,
            used_undo INTEGER NOT NULL DEFAULT 0,
            help INTEGER NOT NULL DEFAULT 0,
            last_winnable INTEGER,
            first_unwinnable INTEGER,
            win_moves INTEGER,  -- the four win_ columns are set by the first win, for good
            win_seconds REAL,
            win_undo INTEGER,
            win_help INTEGER,
            steps TEXT NOT NULL DEFAULT ''  -- "draw w-t3+c-f1": moves joined by + undo together
        );
INSERT INTO "games" VALUES(1,'very-well','','100164',NULL,'any',1,1.79818637746037340166e+09,300.0,172,172,104,1,0,0,NULL,NULL,172,300.0,0,0,'t4-t1 draw w1-f4 t3-t1 w2-f4 draw w3-f4 w5-f3 w3-o1 draw w4-f2 w6-f2 draw w5-f1 t1-f1 t1-f1 t1-f1 t1-f1 draw w5-t3 draw w3-f4 r3-f4 r4-f4 r4-f1 w2-o2 w5-o2 r4-o2 w2-o1 w4-o3 w4-o1 w5-o1 w5-f2 w3-o4 w3-o2 draw w4-f3 t2-o2 t3-f3 t3-f3 w5-o3 r2-o3 r2-o1 t2-o1 r4-o3 draw w5-f2 draw w5-f4 draw w6-f3 redeal draw w1-f4 t2-f4 t1-f3 w5-f3 t2-f3 draw w3-f3 w2-f4 o3-f3 o3-f3 o3-f3 o3-f3 draw w5-o3 t4-o3 r4-f1 r2-f1 r2-f3 t4-f3 r4-o3 w3-f3 w5-o3 r1-o3 t2-o3 draw w4-t4 draw draw w4-f2 r1-f2 w5-f4 r1-f4 w3-f3 w2-f3 r1-f3 draw w5-f1 w1-f2 o3-f2 r3-f2 r3-f3 draw redeal draw w3-f2 draw w3-f2 r2-f2 r1-f2 r1-t1 w4-f2 t4-f2 t4-f2 draw w2-t1 draw w3-f1 r1-f1 w3-o4 draw w4-f4 w1-f1 t1-f1 w1-f4 t1-f1 t1-f1 r3-f1 draw w1-f2 redeal draw w1-f1 draw w3-f4 t4-f4 r3-o2 draw w1-f4 draw redeal draw w1-f2 r3-t1 r3-f3 draw w1-f1 t3-f1 t3-f1 o1-f1 o1-f1 o1-f1 o1-f1 o1-f1 o1-f1 w2-f2 t1-f2 draw w2-f4 draw w1-f3 t2-f3 w2-f4 w1-f4 o2-f4 o2-f4 o2-f4 o2-f4 o2-f4 o2-f4 w2-f3 o4-f3 o4-f3 draw w1-f2 o3-f2 o3-f2 o3-f2 o3-f2 o3-f2');
INSERT INTO "games" VALUES(2,'braid','redeals=1','100000000000000000000',NULL,'any',1,1.79818637746137523648e+09,12.5,1,1,1,1,1,1,NULL,NULL,NULL,NULL,NULL,NULL,'draw draw+draw');
CREATE TABLE in_progress (
            game TEXT PRIMARY KEY, id INTEGER NOT NULL, turn INTEGER NOT NULL
        );
INSERT INTO "in_progress" VALUES('very-well',1,2);
INSERT INTO "in_progress" VALUES('braid',2,4);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('theme','"dark"');
CREATE INDEX results ON games
            (game, options, id, win_moves, win_seconds, win_undo, win_help, played);
CREATE INDEX recent ON games (updated_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
