BEGIN TRANSACTION;
CREATE TABLE contents (hash TEXT PRIMARY KEY, size INTEGER NOT NULL, bytes BLOB);
INSERT INTO "contents" VALUES('8825e76530f87ff5c737b3254c6936bc0a90bba3a10a91bbba739268208d378a',4,X'6D696C6B');
INSERT INTO "contents" VALUES('4b1d054fef801b3b0a42f8f38c6b33f1546c45a5821d71d956e5987087dd2f72',13,X'6D696C6B20616E642065676773');
CREATE TABLE seen (path TEXT PRIMARY KEY, stamp TEXT NOT NULL, hash TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE steps (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    anchor TEXT NOT NULL,
    step TEXT NOT NULL,
    changes TEXT NOT NULL
  );
INSERT INTO "steps" VALUES(1,'10561bf3-d693-4381-b6e3-94fcecc7a0fc','turn:1','{"anchor":"turn:1","chat":"/sample/chat.jsonl","folder":"/sample/work","kind":"tools","id":"10561bf3-d693-4381-b6e3-94fcecc7a0fc","time":1798887409295,"count":1}','[{"path":"/sample/work/list.txt","before":{"kind":"file","hash":"8825e76530f87ff5c737b3254c6936bc0a90bba3a10a91bbba739268208d378a","size":4,"mode":420,"modified":1798887409288.4307},"after":{"kind":"file","hash":"4b1d054fef801b3b0a42f8f38c6b33f1546c45a5821d71d956e5987087dd2f72","size":13,"mode":420,"modified":1798887409288.6367}}]');
CREATE INDEX steps_by_anchor ON steps (anchor);
COMMIT;
PRAGMA user_version = 1;
