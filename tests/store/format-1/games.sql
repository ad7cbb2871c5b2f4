PRAGMA application_id = 1497651781;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE appearances (
            person TEXT NOT NULL REFERENCES people,
            game INTEGER NOT NULL REFERENCES games,
            PRIMARY KEY (person, game)
        ) WITHOUT ROWID;
INSERT INTO "appearances" VALUES('2e31b0890a3776be',1);
INSERT INTO "appearances" VALUES('816536015b0d59d0',1);
INSERT INTO "appearances" VALUES('2e31b0890a3776be',2);
INSERT INTO "appearances" VALUES('441b0b5b13583628',2);
INSERT INTO "appearances" VALUES('816536015b0d59d0',2);
INSERT INTO "appearances" VALUES('2e31b0890a3776be',3);
INSERT INTO "appearances" VALUES('3d3115791f35e06c',3);
INSERT INTO "appearances" VALUES('816536015b0d59d0',3);
INSERT INTO "appearances" VALUES('2e31b0890a3776be',4);
INSERT INTO "appearances" VALUES('50b2559b20863a20',4);
INSERT INTO "appearances" VALUES('816536015b0d59d0',4);
INSERT INTO "appearances" VALUES('77954120783212ab',5);
INSERT INTO "appearances" VALUES('816536015b0d59d0',5);
INSERT INTO "appearances" VALUES('816536015b0d59d0',6);
INSERT INTO "appearances" VALUES('0321d89b5a8c510c',7);
INSERT INTO "appearances" VALUES('2e31b0890a3776be',7);
INSERT INTO "appearances" VALUES('50b2559b20863a20',7);
INSERT INTO "appearances" VALUES('70bb0940ba4320f4',7);
INSERT INTO "appearances" VALUES('816536015b0d59d0',8);
CREATE TABLE games (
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
            counted INTEGER NOT NULL DEFAULT 0,
            summary TEXT NOT NULL
        );
INSERT INTO "games" VALUES(1,'yardzee','{"format":1,"id":"yardzee","started":"2026-12-25T04:45:36+00:00","game":"yardzee","rules":{"kinds":"matching","extra":"instead","extra-points":100,"joker":"none","full-house":"fixed","five-as-full-house":false,"bonus":35,"bonus-at":63,"swap":true},"hints":true,"players":[{"name":"Ana","person":"816536015b0d59d0","bot":null,"dice":"real"},{"name":"Zoë","person":"2e31b0890a3776be","bot":null,"dice":"real"}]}','00d7ea06086b82f6',0,'yardzee',1798173936.0,45,1,0,'{"id":"yardzee","game":"yardzee","title":"Yardzee","summary":"Yardzee: Roll & Swap","started":"2026-12-25T04:45:36+00:00","finished":true,"ended_early":false,"round":13,"bot_is_up":false,"players":[{"name":"Ana","total":211,"place":1},{"name":"Zoë","total":0,"place":2}]}');
INSERT INTO "games" VALUES(2,'yahtzee','{"format":1,"id":"yahtzee","started":"2026-12-25T04:45:36+00:00","game":"yahtzee","rules":{"kinds":"all","extra":"also","extra-points":100,"joker":"forced","full-house":"fixed","five-as-full-house":false,"bonus":35,"bonus-at":63,"swap":false},"hints":true,"players":[{"name":"Ana","person":"816536015b0d59d0","bot":null,"dice":"real"},{"name":"Zoë","person":"2e31b0890a3776be","bot":null,"dice":"real"}]}','5a7153c0a1c38487',0,'yahtzee',1798173936.0,75,1,0,'{"id":"yahtzee","game":"yahtzee","title":"Yahtzee","summary":"Yahtzee: standard rules","started":"2026-12-25T04:45:36+00:00","finished":true,"ended_early":false,"round":13,"bot_is_up":false,"players":[{"name":"Ana","total":10,"place":3},{"name":"Zoë","total":140,"place":2},{"name":"Player 4","total":661,"place":1}]}');
INSERT INTO "games" VALUES(3,'yatzy','{"format":1,"id":"yatzy","started":"2026-12-25T04:45:36+00:00","game":"yatzy","rules":{"five-as-full-house":false,"bonus":50,"bonus-at":63,"swap":false},"hints":true,"players":[{"name":"Ana","person":"816536015b0d59d0","bot":null,"dice":"real"},{"name":"Zoë","person":"2e31b0890a3776be","bot":null,"dice":"real"}]}','197f02be3d467162',0,'yatzy',1798173936.0,68,1,0,'{"id":"yatzy","game":"yatzy","title":"Yatzy","summary":"Yatzy: standard rules","started":"2026-12-25T04:45:36+00:00","finished":true,"ended_early":true,"round":11,"bot_is_up":false,"players":[{"name":"Ana","total":147,"place":1},{"name":"Zoë","total":61,"place":3},{"name":"Player 0","total":99,"place":2}]}');
INSERT INTO "games" VALUES(4,'yacht','{"format":1,"id":"yacht","started":"2026-12-25T04:45:36+00:00","game":"yacht","rules":{"five-as-full-house":false,"bonus":0,"bonus-at":63,"swap":false},"hints":true,"players":[{"name":"Ana","person":"816536015b0d59d0","bot":null,"dice":"real"},{"name":"Zoë","person":"2e31b0890a3776be","bot":null,"dice":"real"}]}','6760d9a887d0d3e3',0,'yacht',1798173936.0,81,1,0,'{"id":"yacht","game":"yacht","title":"Yacht","summary":"Yacht: standard rules","started":"2026-12-25T04:45:36+00:00","finished":true,"ended_early":false,"round":12,"bot_is_up":false,"players":[{"name":"Ana","total":92,"place":2},{"name":"Player 0","total":58,"place":3},{"name":"Player 3","total":108,"place":1}]}');
INSERT INTO "games" VALUES(5,'farkle','{"format":1,"id":"farkle","started":"2026-12-25T04:45:36+00:00","game":"farkle","rules":{"three-ones":300,"more-alike":"fixed","straight":1500,"three-pairs":1500,"two-triples":2500,"opening":500,"target":4000,"three-farkles":0},"hints":true,"players":[{"name":"Ana","person":"816536015b0d59d0","bot":null,"dice":"real"},{"name":"Zoë","person":"77954120783212ab","bot":null,"dice":"real"}]}','b48a9aed5904c96e',0,'farkle',1798173936.0,20,1,0,'{"id":"farkle","game":"farkle","title":"Farkle","summary":"Farkle: to 4,000","started":"2026-12-25T04:45:36+00:00","finished":true,"ended_early":false,"round":5,"bot_is_up":false,"players":[{"name":"Ana","total":2100,"place":2},{"name":"Zoë","total":4050,"place":1}]}');
INSERT INTO "games" VALUES(6,'unfinished','{"format":1,"id":"unfinished","started":"2026-12-25T04:45:36+00:00","game":"yardzee","rules":{"kinds":"matching","extra":"instead","extra-points":100,"joker":"none","full-house":"fixed","five-as-full-house":false,"bonus":35,"bonus-at":63,"swap":false},"hints":true,"players":[{"name":"Ana","person":"816536015b0d59d0","bot":null,"dice":"real"},{"name":"Robo","person":"bot-expert","bot":"expert","dice":"digital"}]}','00d7ea06086b82f6',0,'yardzee',1798173936.0,2,0,0,'{"id":"unfinished","game":"yardzee","title":"Yardzee","summary":"Yardzee: standard rules","started":"2026-12-25T04:45:36+00:00","finished":false,"ended_early":false,"round":1,"bot_is_up":true,"players":[{"name":"Ana","total":22,"place":1},{"name":"Robo","total":0,"place":2}]}');
INSERT INTO "games" VALUES(7,'plain','{"format":1,"id":"plain","started":"2026-12-25T04:45:36+00:00","game":"yardzee","rules":{"kinds":"matching","extra":"instead","extra-points":100,"joker":"none","full-house":"fixed","five-as-full-house":false,"bonus":35,"bonus-at":63,"swap":false},"hints":true,"players":[{"name":"Player 0","person":"2e31b0890a3776be","bot":null,"dice":"real"},{"name":"Player 1","person":"70bb0940ba4320f4","bot":null,"dice":"real"},{"name":"Player 2","person":"0321d89b5a8c510c","bot":null,"dice":"real"},{"name":"Player 3","person":"50b2559b20863a20","bot":null,"dice":"real"}]}','162e484c9a33cbbb',0,'yardzee',1798173936.0,104,1,1,'{"id":"plain","game":"yardzee","title":"Yardzee","summary":"Yardzee: standard rules","started":"2026-12-25T04:45:36+00:00","finished":true,"ended_early":false,"round":13,"bot_is_up":false,"players":[{"name":"Player 0","total":74,"place":2},{"name":"Player 1","total":76,"place":1},{"name":"Player 2","total":48,"place":3},{"name":"Player 3","total":29,"place":4}]}');
INSERT INTO "games" VALUES(8,'deleted','{"format":1,"id":"deleted","started":"2026-12-25T04:45:36+00:00","game":"yardzee","rules":{"kinds":"matching","extra":"instead","extra-points":100,"joker":"none","full-house":"fixed","five-as-full-house":false,"bonus":35,"bonus-at":63,"swap":false},"hints":true,"players":[{"name":"Ana","person":"816536015b0d59d0","bot":null,"dice":"real"}]}','620f9356c0e66a1f',1,'yardzee',1798173936.0,1,0,0,'{"id":"deleted","game":"yardzee","title":"Yardzee","summary":"Yardzee: standard rules","started":"2026-12-25T04:45:36+00:00","finished":false,"ended_early":false,"round":2,"bot_is_up":false,"players":[{"name":"Ana","total":22,"place":1}]}');
CREATE TABLE merges (
            person TEXT PRIMARY KEY REFERENCES people,
            merged_into TEXT NOT NULL REFERENCES people
        ) WITHOUT ROWID;
CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games,
            number INTEGER NOT NULL,
            move TEXT NOT NULL,
            token TEXT,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,'{"move":"hint","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,2,'{"move":"resume","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,3,'{"move":"roll","dice":[2,3,6,6,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,4,'{"move":"score","box":"twos","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,5,'{"move":"take","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,6,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,7,'{"move":"roll","dice":[5,5,5,5,5],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,8,'{"move":"correct","box":"small-straight","points":0,"was":"twos","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,9,'{"move":"score","box":"sixes","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,10,'{"move":"take","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,11,'{"move":"leave","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,12,'{"move":"roll","dice":[5,5,5,5,1],"kept":[5,5,5,5],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,13,'{"move":"roll","dice":[3,3,3,3,3],"kept":[],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,14,'{"move":"score","box":"five-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,15,'{"move":"roll","dice":[6,1,6,2,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,16,'{"move":"score","box":"large-straight","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,17,'{"move":"write","box":"fives","points":25,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,18,'{"move":"card","boxes":{"sixes":0,"ones":0},"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,19,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,20,'{"move":"redo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,21,'{"move":"roll","dice":[1,5,4,2,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,22,'{"move":"roll","dice":[1,4,2,1,3],"kept":[1,4,2,1],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,23,'{"move":"score","box":"ones","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,24,'{"move":"write","box":"full-house","points":0,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,25,'{"move":"roll","dice":[1,1,1,1,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,26,'{"move":"score","box":"fours","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,27,'{"move":"roll","dice":[1,1,1,1,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,28,'{"move":"score","box":"chance","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,29,'{"move":"roll","dice":[6,3,5,5,6],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,30,'{"move":"roll","dice":[3,3,6,2,4],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,31,'{"move":"score","box":"sixes","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,32,'{"move":"roll","dice":[5,2,6,6,6],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,33,'{"move":"roll","dice":[6,1,5,2,3],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,34,'{"move":"roll","dice":[1,3,6,1,1],"kept":[1,3,6],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,35,'{"move":"score","box":"threes","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,36,'{"move":"write","box":"four-of-a-kind","points":0,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,37,'{"move":"undo","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,38,'{"move":"roll","dice":[6,1,6,2,6],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,39,'{"move":"roll","dice":[2,5,5,5,5],"kept":[2],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,40,'{"move":"undo","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,41,'{"move":"roll","dice":[6,6,2,6,1],"kept":[6,6,2,6,1],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,42,'{"move":"score","box":"three-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,43,'{"move":"write","box":"extra","points":100,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,44,'{"move":"roll","dice":[3,3,2,1,3],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(1,45,'{"move":"score","box":"twos","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,1,'{"move":"hint","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,2,'{"move":"resume","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,3,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,4,'{"move":"skip","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,5,'{"move":"write","box":"full-house","points":25,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,6,'{"move":"roll","dice":[2,5,1,4,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,7,'{"move":"roll","dice":[1,1,4,6,6],"kept":[1,1],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,8,'{"move":"score","box":"five-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,9,'{"move":"roll","dice":[2,2,2,2,2],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,10,'{"move":"score","box":"twos","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,11,'{"move":"leave","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,12,'{"move":"roll","dice":[5,3,3,1,4],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,13,'{"move":"score","box":"five-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,14,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,15,'{"move":"score","box":"small-straight","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,16,'{"move":"roll","dice":[3,3,3,3,3],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,17,'{"move":"roll","dice":[3,3,5,5,5],"kept":[3,3],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,18,'{"move":"score","box":"sixes","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,19,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,20,'{"move":"join","player":{"name":"Player 4","person":"441b0b5b13583628","bot":null,"dice":"real"},"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,21,'{"move":"score","box":"five-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,22,'{"move":"roll","dice":[3,1,1,1,1],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,23,'{"move":"score","box":"four-of-a-kind","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,24,'{"move":"write","box":"five-of-a-kind","points":50,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,25,'{"move":"write","box":"ones","points":2,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,26,'{"move":"roll","dice":[5,5,1,6,1],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,27,'{"move":"score","box":"twos","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,28,'{"move":"write","box":"threes","points":15,"extra":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,29,'{"move":"write","box":"fives","points":10,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,30,'{"move":"write","box":"fours","points":0,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,31,'{"move":"roll","dice":[4,4,1,1,6],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,32,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,33,'{"move":"roll","dice":[6,5,4,6,3],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,34,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,35,'{"move":"roll","dice":[5,2,1,2,3],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,36,'{"move":"skip","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,37,'{"move":"roll","dice":[2,2,2,2,2],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,38,'{"move":"score","box":"twos","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,39,'{"move":"roll","dice":[1,1,1,1,1],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,40,'{"move":"roll","dice":[1,1,1,1,1],"kept":[1,1,1,1,1],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,41,'{"move":"score","box":"ones","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,42,'{"move":"roll","dice":[1,4,6,3,1],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,43,'{"move":"score","box":"fours","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,44,'{"move":"roll","dice":[3,2,6,2,4],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,45,'{"move":"score","box":"small-straight","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,46,'{"move":"write","box":"sixes","points":30,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,47,'{"move":"roll","dice":[1,1,5,4,4],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,48,'{"move":"undo","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,49,'{"move":"redo","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,50,'{"move":"score","box":"large-straight","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,51,'{"move":"write","box":"large-straight","points":0,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,52,'{"move":"roll","dice":[6,6,2,5,6],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,53,'{"move":"roll","dice":[2,5,5,5,5],"kept":[2],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,54,'{"move":"score","box":"chance","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,55,'{"move":"roll","dice":[6,6,6,6,6],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,56,'{"move":"roll","dice":[6,6,6,6,6],"kept":[6],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,57,'{"move":"score","box":"three-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,58,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,59,'{"move":"score","box":"three-of-a-kind","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,60,'{"move":"write","box":"four-of-a-kind","points":26,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,61,'{"move":"roll","dice":[6,5,1,5,4],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,62,'{"move":"score","box":"fives","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,63,'{"move":"roll","dice":[2,2,2,2,2],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,64,'{"move":"score","box":"chance","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,65,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,66,'{"move":"score","box":"chance","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,67,'{"move":"roll","dice":[1,2,1,5,3],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,68,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,69,'{"move":"roll","dice":[4,4,4,4,4],"kept":[4,4,4,4,4],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,70,'{"move":"score","box":"full-house","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,71,'{"move":"roll","dice":[6,6,6,6,6],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,72,'{"move":"correct","box":"five-of-a-kind","points":50,"was":"five-of-a-kind","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,73,'{"move":"score","box":"threes","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,74,'{"move":"roll","dice":[5,5,5,5,5],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(2,75,'{"move":"score","box":"sixes","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,1,'{"move":"hint","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,2,'{"move":"resume","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,3,'{"move":"write","box":"five-of-a-kind","points":50,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,4,'{"move":"roll","dice":[3,5,6,2,4],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,5,'{"move":"score","box":"five-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,6,'{"move":"write","box":"fives","points":15,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,7,'{"move":"roll","dice":[5,6,1,2,3],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,8,'{"move":"score","box":"twos","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,9,'{"move":"roll","dice":[3,4,2,4,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,10,'{"move":"score","box":"ones","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,11,'{"move":"roll","dice":[6,6,6,6,6],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,12,'{"move":"score","box":"four-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,13,'{"move":"write","box":"full-house","points":12,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,14,'{"move":"roll","dice":[1,4,3,6,1],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,15,'{"move":"score","box":"fours","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,16,'{"move":"join","player":{"name":"Player 0","person":"3d3115791f35e06c","bot":null,"dice":"real"},"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,17,'{"move":"write","box":"two-pairs","points":0,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,18,'{"move":"roll","dice":[3,5,5,3,5],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,19,'{"move":"score","box":"threes","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,20,'{"move":"write","box":"sixes","points":18,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,21,'{"move":"write","box":"large-straight","points":20,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,22,'{"move":"roll","dice":[3,3,3,3,3],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,23,'{"move":"score","box":"one-pair","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,24,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,25,'{"move":"score","box":"four-of-a-kind","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,26,'{"move":"roll","dice":[4,4,4,3,3],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,27,'{"move":"score","box":"chance","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,28,'{"move":"write","box":"large-straight","points":20,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,29,'{"move":"roll","dice":[2,2,2,2,2],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,30,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,31,'{"move":"roll","dice":[6,6,6,6,6],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,32,'{"move":"card","boxes":{"five-of-a-kind":50,"fives":15,"ones":1,"full-house":12,"two-pairs":0,"large-straight":20,"one-pair":6},"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,33,'{"move":"undo","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,34,'{"move":"roll","dice":[6,5,6,1,2],"kept":[6],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,35,'{"move":"score","box":"large-straight","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,36,'{"move":"roll","dice":[2,6,4,4,4],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,37,'{"move":"score","box":"full-house","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,38,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,39,'{"move":"score","box":"small-straight","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,40,'{"move":"roll","dice":[3,1,1,4,4],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,41,'{"move":"score","box":"chance","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,42,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,43,'{"move":"roll","dice":[4,1,5,3,5],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,44,'{"move":"score","box":"threes","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,45,'{"move":"write","box":"sixes","points":6,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,46,'{"move":"undo","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,47,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,48,'{"move":"score","box":"four-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,49,'{"move":"roll","dice":[4,5,3,4,6],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,50,'{"move":"score","box":"small-straight","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,51,'{"move":"write","box":"fours","points":16,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,52,'{"move":"roll","dice":[2,2,2,2,2],"kept":[],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,53,'{"move":"card","boxes":{"five-of-a-kind":50,"fives":25,"ones":1,"full-house":12,"two-pairs":0,"large-straight":20,"small-straight":0,"four-of-a-kind":16},"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,54,'{"move":"score","box":"sixes","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,55,'{"move":"roll","dice":[4,4,1,2,4],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,56,'{"move":"score","box":"fives","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,57,'{"move":"roll","dice":[2,6,2,5,6],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,58,'{"move":"score","box":"five-of-a-kind","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,59,'{"move":"roll","dice":[3,1,6,2,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,60,'{"move":"score","box":"threes","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,61,'{"move":"write","box":"three-of-a-kind","points":15,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,62,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,63,'{"move":"roll","dice":[6,6,5,1,3],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,64,'{"move":"score","box":"sixes","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,65,'{"move":"write","box":"twos","points":2,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,66,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,67,'{"move":"score","box":"fours","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(3,68,'{"move":"end","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,1,'{"move":"hint","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,2,'{"move":"resume","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,3,'{"move":"roll","dice":[1,1,1,1,1],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,4,'{"move":"roll","dice":[1,1,1,2,6],"kept":[1,1,1],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,5,'{"move":"roll","dice":[1,2,6,4,4],"kept":[1,2,6],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,6,'{"move":"score","box":"twos","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,7,'{"move":"roll","dice":[3,3,3,3,3],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,8,'{"move":"roll","dice":[3,6,6,6,6],"kept":[3],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,9,'{"move":"roll","dice":[6,6,6,6,3],"kept":[6,6,6,6,3],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,10,'{"move":"score","box":"large-straight","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,11,'{"move":"roll","dice":[2,5,3,3,6],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,12,'{"move":"score","box":"fours","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,13,'{"move":"roll","dice":[5,5,5,5,5],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,14,'{"move":"roll","dice":[5,5,5,3,6],"kept":[5,5,5],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,15,'{"move":"score","box":"five-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,16,'{"move":"roll","dice":[3,2,2,6,4],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,17,'{"move":"roll","dice":[2,2,2,2,2],"kept":[2],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,18,'{"move":"join","player":{"name":"Player 3","person":"50b2559b20863a20","bot":null,"dice":"real"},"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,19,'{"move":"roll","dice":[2,2,2,2,2],"kept":[2,2,2,2,2],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,20,'{"move":"score","box":"fives","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,21,'{"move":"roll","dice":[5,5,5,5,5],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,22,'{"move":"roll","dice":[5,5,2,6,1],"kept":[5,5],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,23,'{"move":"score","box":"small-straight","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,24,'{"move":"write","box":"five-of-a-kind","points":0,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,25,'{"move":"roll","dice":[5,5,5,5,5],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,26,'{"move":"score","box":"small-straight","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,27,'{"move":"roll","dice":[6,6,6,6,6],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,28,'{"move":"score","box":"chance","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,29,'{"move":"roll","dice":[6,6,6,6,6],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,30,'{"move":"score","box":"five-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,31,'{"move":"write","box":"ones","points":5,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,32,'{"move":"roll","dice":[3,3,3,3,3],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,33,'{"move":"score","box":"ones","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,34,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,35,'{"move":"score","box":"small-straight","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,36,'{"move":"roll","dice":[5,5,5,5,5],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,37,'{"move":"roll","dice":[5,5,5,5,6],"kept":[5,5,5],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,38,'{"move":"score","box":"twos","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,39,'{"move":"write","box":"sixes","points":12,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,40,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,41,'{"move":"roll","dice":[4,4,3,1,3],"kept":[4],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,42,'{"move":"score","box":"threes","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,43,'{"move":"roll","dice":[1,1,1,1,1],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,44,'{"move":"score","box":"chance","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,45,'{"move":"roll","dice":[1,6,6,1,4],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,46,'{"move":"score","box":"full-house","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,47,'{"move":"write","box":"large-straight","points":0,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,48,'{"move":"write","box":"sixes","points":6,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,49,'{"move":"roll","dice":[4,4,4,4,4],"kept":[],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,50,'{"move":"score","box":"fours","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,51,'{"move":"roll","dice":[3,1,1,6,2],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,52,'{"move":"score","box":"sixes","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,53,'{"move":"write","box":"fives","points":0,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,54,'{"move":"undo","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,55,'{"move":"roll","dice":[5,4,2,2,5],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,56,'{"move":"score","box":"four-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,57,'{"move":"write","box":"threes","points":15,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,58,'{"move":"roll","dice":[4,6,6,5,3],"kept":[],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,59,'{"move":"score","box":"ones","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,60,'{"move":"roll","dice":[3,6,3,6,2],"kept":[],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,61,'{"move":"score","box":"fours","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,62,'{"move":"write","box":"fives","points":5,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,63,'{"move":"roll","dice":[6,6,6,6,6],"kept":[],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,64,'{"move":"rename","name":"Player 0","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,65,'{"move":"roll","dice":[6,6,6,6,6],"kept":[6,6,6,6,6],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,66,'{"move":"roll","dice":[6,6,6,6,6],"kept":[6,6,6],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,67,'{"move":"score","box":"full-house","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,68,'{"move":"write","box":"fives","points":20,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,69,'{"move":"roll","dice":[3,3,3,3,3],"kept":[],"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,70,'{"move":"score","box":"large-straight","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,71,'{"move":"roll","dice":[3,1,5,4,3],"kept":[],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,72,'{"move":"score","box":"chance","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,73,'{"move":"write","box":"full-house","points":22,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,74,'{"move":"skip","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,75,'{"move":"roll","dice":[3,3,3,3,3],"kept":[],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,76,'{"move":"score","box":"four-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,77,'{"move":"roll","dice":[5,5,5,5,5],"kept":[],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,78,'{"move":"roll","dice":[5,5,5,5,5],"kept":[5,5,5],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,79,'{"move":"score","box":"threes","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,80,'{"move":"write","box":"twos","points":6,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(4,81,'{"move":"write","box":"four-of-a-kind","points":20,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,1,'{"move":"hint","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,2,'{"move":"resume","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,3,'{"move":"roll","dice":[6,6,6,6,6,6],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,4,'{"move":"aside","dice":[6,6,6,6,6],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,5,'{"move":"roll","dice":[4],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,6,'{"move":"undo","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,7,'{"move":"bank","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,8,'{"move":"tally","points":0,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,9,'{"move":"roll","dice":[1,4,6,4,3,6],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,10,'{"move":"aside","dice":[1],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,11,'{"move":"bank","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,12,'{"move":"tally","points":2450,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,13,'{"move":"amend","turn":2,"points":0,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,14,'{"move":"roll","dice":[2,2,2,2,2,2],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,15,'{"move":"aside","dice":[2,2,2,2],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,16,'{"move":"roll","dice":[2,2],"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,17,'{"move":"tally","points":750,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,18,'{"move":"tally","points":0,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,19,'{"move":"tally","points":850,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(5,20,'{"move":"tally","points":100,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(6,1,'{"move":"write","box":"chance","points":22,"seat":0,"at":"2026-12-25T04:45:36+00:00"}','first-token');
INSERT INTO "moves" VALUES(6,2,'{"move":"roll","dice":[6,2,4,6,5],"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,1,'{"move":"roll","dice":[2,5,6,5,2],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,2,'{"move":"score","box":"ones","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,3,'{"move":"roll","dice":[4,6,3,3,2],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,4,'{"move":"score","box":"ones","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,5,'{"move":"roll","dice":[4,1,6,3,4],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,6,'{"move":"score","box":"ones","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,7,'{"move":"roll","dice":[1,4,2,5,4],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,8,'{"move":"score","box":"ones","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,9,'{"move":"roll","dice":[1,3,1,1,4],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,10,'{"move":"score","box":"twos","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,11,'{"move":"roll","dice":[4,2,6,5,4],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,12,'{"move":"score","box":"twos","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,13,'{"move":"roll","dice":[4,6,4,3,5],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,14,'{"move":"score","box":"twos","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,15,'{"move":"roll","dice":[4,3,6,3,6],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,16,'{"move":"score","box":"twos","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,17,'{"move":"roll","dice":[6,1,2,6,6],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,18,'{"move":"score","box":"threes","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,19,'{"move":"roll","dice":[1,3,6,6,4],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,20,'{"move":"score","box":"threes","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,21,'{"move":"roll","dice":[4,5,5,5,2],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,22,'{"move":"score","box":"threes","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,23,'{"move":"roll","dice":[5,4,6,4,4],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,24,'{"move":"score","box":"threes","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,25,'{"move":"roll","dice":[1,4,2,5,3],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,26,'{"move":"score","box":"fours","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,27,'{"move":"roll","dice":[2,3,4,5,5],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,28,'{"move":"score","box":"fours","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,29,'{"move":"roll","dice":[3,1,3,4,5],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,30,'{"move":"score","box":"fours","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,31,'{"move":"roll","dice":[5,4,3,5,3],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,32,'{"move":"score","box":"fours","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,33,'{"move":"roll","dice":[3,5,4,3,2],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,34,'{"move":"score","box":"fives","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,35,'{"move":"roll","dice":[5,2,6,5,4],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,36,'{"move":"score","box":"fives","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,37,'{"move":"roll","dice":[5,2,3,3,6],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,38,'{"move":"score","box":"fives","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,39,'{"move":"roll","dice":[3,4,6,4,4],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,40,'{"move":"score","box":"fives","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,41,'{"move":"roll","dice":[6,1,3,6,6],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,42,'{"move":"score","box":"sixes","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,43,'{"move":"roll","dice":[6,5,5,4,4],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,44,'{"move":"score","box":"sixes","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,45,'{"move":"roll","dice":[4,1,3,3,4],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,46,'{"move":"score","box":"sixes","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,47,'{"move":"roll","dice":[5,4,3,3,3],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,48,'{"move":"score","box":"sixes","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,49,'{"move":"roll","dice":[5,6,4,4,3],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,50,'{"move":"score","box":"three-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,51,'{"move":"roll","dice":[1,2,4,4,2],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,52,'{"move":"score","box":"three-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,53,'{"move":"roll","dice":[1,5,5,5,2],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,54,'{"move":"score","box":"three-of-a-kind","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,55,'{"move":"roll","dice":[6,1,1,1,1],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,56,'{"move":"score","box":"three-of-a-kind","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,57,'{"move":"roll","dice":[3,2,2,5,2],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,58,'{"move":"score","box":"four-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,59,'{"move":"roll","dice":[3,1,2,2,6],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,60,'{"move":"score","box":"four-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,61,'{"move":"roll","dice":[6,3,4,2,5],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,62,'{"move":"score","box":"four-of-a-kind","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,63,'{"move":"roll","dice":[4,6,1,2,3],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,64,'{"move":"score","box":"four-of-a-kind","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,65,'{"move":"roll","dice":[2,3,1,6,4],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,66,'{"move":"score","box":"full-house","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,67,'{"move":"roll","dice":[2,5,3,6,2],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,68,'{"move":"score","box":"full-house","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,69,'{"move":"roll","dice":[4,2,1,6,3],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,70,'{"move":"score","box":"full-house","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,71,'{"move":"roll","dice":[5,4,4,2,6],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,72,'{"move":"score","box":"full-house","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,73,'{"move":"roll","dice":[6,5,3,4,1],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,74,'{"move":"score","box":"small-straight","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,75,'{"move":"roll","dice":[6,5,5,4,3],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,76,'{"move":"score","box":"small-straight","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,77,'{"move":"roll","dice":[6,3,1,2,1],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,78,'{"move":"score","box":"small-straight","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,79,'{"move":"roll","dice":[1,6,2,6,5],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,80,'{"move":"score","box":"small-straight","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,81,'{"move":"roll","dice":[4,5,2,1,6],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,82,'{"move":"score","box":"large-straight","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,83,'{"move":"roll","dice":[1,5,5,6,4],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,84,'{"move":"score","box":"large-straight","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,85,'{"move":"roll","dice":[2,5,4,3,3],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,86,'{"move":"score","box":"large-straight","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,87,'{"move":"roll","dice":[2,5,5,3,2],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,88,'{"move":"score","box":"large-straight","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,89,'{"move":"roll","dice":[1,4,2,3,2],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,90,'{"move":"score","box":"five-of-a-kind","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,91,'{"move":"roll","dice":[4,3,1,2,2],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,92,'{"move":"score","box":"five-of-a-kind","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,93,'{"move":"roll","dice":[5,2,3,2,5],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,94,'{"move":"score","box":"five-of-a-kind","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,95,'{"move":"roll","dice":[4,5,3,6,5],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,96,'{"move":"score","box":"five-of-a-kind","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,97,'{"move":"roll","dice":[4,5,2,5,1],"final":true,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,98,'{"move":"score","box":"chance","seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,99,'{"move":"roll","dice":[2,6,6,2,5],"final":true,"seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,100,'{"move":"score","box":"chance","seat":1,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,101,'{"move":"roll","dice":[5,6,6,3,3],"final":true,"seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,102,'{"move":"score","box":"chance","seat":2,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,103,'{"move":"roll","dice":[3,2,6,4,6],"final":true,"seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(7,104,'{"move":"score","box":"chance","seat":3,"at":"2026-12-25T04:45:36+00:00"}',NULL);
INSERT INTO "moves" VALUES(8,1,'{"move":"write","box":"chance","points":22,"seat":0,"at":"2026-12-25T04:45:36+00:00"}',NULL);
CREATE TABLE people (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL,
            last_played REAL NOT NULL
        );
INSERT INTO "people" VALUES('816536015b0d59d0','Ana','ana',1798173936.0);
INSERT INTO "people" VALUES('2e31b0890a3776be','Player 0','player 0',1798173936.0);
INSERT INTO "people" VALUES('441b0b5b13583628','Player 4','player 4',1798173936.0);
INSERT INTO "people" VALUES('3d3115791f35e06c','Player 0','player 0',1798173936.0);
INSERT INTO "people" VALUES('50b2559b20863a20','Player 3','player 3',1798173936.0);
INSERT INTO "people" VALUES('77954120783212ab','Zoë','zoë',1798173936.0);
INSERT INTO "people" VALUES('70bb0940ba4320f4','Player 1','player 1',1798173936.0);
INSERT INTO "people" VALUES('0321d89b5a8c510c','Player 2','player 2',1798173936.0);
CREATE TABLE results (
            -- The key is the order in which stats read the cards, so nothing is sorted.
            rule_set INTEGER NOT NULL REFERENCES rule_sets,
            started REAL NOT NULL,
            game INTEGER NOT NULL REFERENCES games,
            rank INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            person TEXT NOT NULL REFERENCES people,
            dice TEXT NOT NULL,
            total INTEGER NOT NULL,
            won INTEGER,
            bonus INTEGER,
            lost REAL,
            awaits_review INTEGER NOT NULL,
            PRIMARY KEY (rule_set, started, game, rank)
        ) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1798173936.0,7,0,1,'70bb0940ba4320f4','real',76,1,0,NULL,1);
INSERT INTO "results" VALUES(1,1798173936.0,7,1,0,'2e31b0890a3776be','real',74,0,0,NULL,1);
INSERT INTO "results" VALUES(1,1798173936.0,7,2,2,'0321d89b5a8c510c','real',48,0,0,NULL,1);
INSERT INTO "results" VALUES(1,1798173936.0,7,3,3,'50b2559b20863a20','real',29,0,0,NULL,1);
CREATE TABLE rule_sets (
            number INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            switches TEXT NOT NULL,
            UNIQUE (game, switches)
        );
INSERT INTO "rule_sets" VALUES(1,'yardzee','{"bonus": 35, "bonus-at": 63, "extra": "instead", "extra-points": 100, "five-as-full-house": false, "full-house": "fixed", "joker": "none", "kinds": "matching", "swap": false}');
CREATE TABLE watch_codes (code TEXT PRIMARY KEY, game_id TEXT NOT NULL);
CREATE INDEX games_at_table ON games (table_id, number);
CREATE INDEX games_by_time ON games (deleted, started);
CREATE INDEX games_by_status ON games (deleted, finished, started, number, counted);
CREATE INDEX games_of_kind ON games (game, deleted, started);
CREATE INDEX people_by_name ON people (name_key);
CREATE INDEX appearances_in_game ON appearances (game);
CREATE INDEX results_of_game ON results (game);
CREATE INDEX results_by_book ON results (rule_set, dice, game);
CREATE INDEX results_to_review ON results (game) WHERE awaits_review;
COMMIT;
