-- A database of format 1, with one scripted participant. Later releases must still read it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE, step INTEGER NOT NULL, round INTEGER, question TEXT NOT NULL, state TEXT NOT NULL DEFAULT 'unanswered', value, score, response_ms INTEGER, answered_ms INTEGER, PRIMARY KEY (participant, step));
INSERT INTO "answers" VALUES(1,0,NULL,'before','answered','=p-1',NULL,3,1798178586689);
INSERT INTO "answers" VALUES(1,5,1,'rating','answered',5,5,4,1798178588709);
INSERT INTO "answers" VALUES(1,6,NULL,'after','answered','=p-4',NULL,4,1798178588713);
CREATE TABLE assignments (party INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE, round INTEGER NOT NULL, condition TEXT NOT NULL, PRIMARY KEY (party, round));
INSERT INTO "assignments" VALUES(1,1,'b');
CREATE TABLE inputs (match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, input INTEGER NOT NULL, participant INTEGER, t REAL, sender TEXT, side TEXT, text TEXT, intent TEXT, parse TEXT, first_key_ms INTEGER, enter_ms INTEGER, PRIMARY KEY (match, input));
INSERT INTO "inputs" VALUES(1,1,1,0.0,'P001','red','=p-2','chat','{"intent":"chat","to":[]}',NULL,NULL);
INSERT INTO "inputs" VALUES(1,2,1,4.0,'P001','red','Ada go to the middle','goto','{"intent":"goto","to":["Ada"],"place":"middle"}',NULL,NULL);
INSERT INTO "inputs" VALUES(1,3,1,4.0,'P001','red','=p-3','chat','{"intent":"chat","to":[]}',NULL,NULL);
CREATE TABLE invitations (code TEXT PRIMARY KEY);
CREATE TABLE items (version INTEGER NOT NULL REFERENCES versions, name TEXT NOT NULL, type TEXT, wording TEXT, answers TEXT, UNIQUE (version, name));
INSERT INTO "items" VALUES(1,'a','condition','','verbosity = quiet');
INSERT INTO "items" VALUES(1,'b','condition','','verbosity = chatty');
INSERT INTO "items" VALUES(1,'before','text','Say something.','free text');
INSERT INTO "items" VALUES(1,'rating','likert','Rate it.','1 (Strongly disagree) to 7 (Strongly agree)');
INSERT INTO "items" VALUES(1,'after','text','Say something.','free text');
INSERT INTO "items" VALUES(1,'score','probe','What is our score?','scored against our_score');
CREATE TABLE log (participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE, at_ms INTEGER, step INTEGER, match INTEGER, t REAL, event TEXT NOT NULL, columns INTEGER, rows INTEGER);
INSERT INTO "log" VALUES(1,1798178586686,0,NULL,NULL,'consented',NULL,NULL);
INSERT INTO "log" VALUES(1,1798178586698,3,1,0.0,'seated',NULL,NULL);
INSERT INTO "log" VALUES(1,1798178589713,7,NULL,NULL,'quit',NULL,NULL);
CREATE TABLE matches (match INTEGER PRIMARY KEY AUTOINCREMENT, version INTEGER NOT NULL REFERENCES versions, pilot INTEGER NOT NULL, party INTEGER, round INTEGER NOT NULL, condition TEXT NOT NULL, seed INTEGER, map TEXT, program TEXT, started_ms INTEGER, finished INTEGER NOT NULL DEFAULT 0, duration REAL, winner TEXT, red_score INTEGER, blue_score INTEGER, red_messages INTEGER, blue_messages INTEGER, hash TEXT);
INSERT INTO "matches" VALUES(1,1,0,1,1,'b',1,'Duel','1.0.0',1798178586693,1,8.0,'draw',0,0,8,7,'cdda9e8c5238ee24');
CREATE TABLE messages (match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, message INTEGER NOT NULL, input INTEGER, t REAL, kind TEXT, side TEXT, sender TEXT, author TEXT, recipient TEXT, text TEXT, wire TEXT, PRIMARY KEY (match, message));
INSERT INTO "messages" VALUES(1,1,1,0.0,'person','red','P001',NULL,'all','=p-2',NULL);
INSERT INTO "messages" VALUES(1,10,2,4.0,'person','red','P001',NULL,'all','Ada go to the middle',NULL);
INSERT INTO "messages" VALUES(1,12,2,4.0,'answer','red','Ada',NULL,'all','Heading for the middle, 5s out.',NULL);
INSERT INTO "messages" VALUES(1,13,3,4.0,'person','red','P001',NULL,'all','=p-3',NULL);
INSERT INTO "messages" VALUES(1,22,NULL,8.0,'event',NULL,'',NULL,'all','The match is a draw, 0:0.',NULL);
CREATE TABLE orders (match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, id INTEGER NOT NULL, bot TEXT NOT NULL, input INTEGER, intent TEXT, answer TEXT, answered_t REAL, outcome TEXT, ended_t REAL, reason TEXT, UNIQUE (match, id, bot));
INSERT INTO "orders" VALUES(1,1,'Ada',2,'goto','accepted',4.0,'expired',8.0,'match over');
CREATE TABLE participants (participant INTEGER PRIMARY KEY AUTOINCREMENT, version INTEGER NOT NULL REFERENCES versions, pilot INTEGER NOT NULL, invitation TEXT UNIQUE, completion_code TEXT, status TEXT NOT NULL DEFAULT 'active', step INTEGER NOT NULL DEFAULT 0, doing TEXT, party INTEGER REFERENCES parties, position INTEGER, consented_ms INTEGER, moved_ms INTEGER, ended_ms INTEGER);
INSERT INTO "participants" VALUES(1,1,0,NULL,'KH4Y8XRT','completed',7,'done',1,0,1798178586686,1798178588713,1798178588713);
CREATE TABLE parties (party INTEGER PRIMARY KEY AUTOINCREMENT, sequence INTEGER NOT NULL, conditions TEXT NOT NULL);
INSERT INTO "parties" VALUES(1,1,'b');
CREATE TABLE probes (participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE, match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, probe TEXT NOT NULL, t REAL NOT NULL, state TEXT NOT NULL DEFAULT 'not_reached', truth TEXT, true_x INTEGER, true_y INTEGER, answer TEXT, correct INTEGER, error REAL, response_ms INTEGER, PRIMARY KEY (match, participant, probe, t));
INSERT INTO "probes" VALUES(1,1,'score',4.0,'answered','0',NULL,NULL,'0',1,0.0,1);
CREATE TABLE seats (participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE, match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, position INTEGER, seat TEXT, side TEXT, PRIMARY KEY (participant, match));
INSERT INTO "seats" VALUES(1,1,0,'commander','red');
CREATE TABLE shown (participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE, match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, message INTEGER NOT NULL, t REAL, visible_ms INTEGER, PRIMARY KEY (match, message, participant));
INSERT INTO "shown" VALUES(1,1,1,0.0,1000);
INSERT INTO "shown" VALUES(1,1,10,4.0,4);
INSERT INTO "shown" VALUES(1,1,12,4.0,4);
INSERT INTO "shown" VALUES(1,1,13,4.0,987);
CREATE TABLE versions (version INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE, title TEXT, path TEXT, source TEXT NOT NULL, program TEXT, steps INTEGER, created_ms INTEGER, withdrawn INTEGER NOT NULL DEFAULT 0);
INSERT INTO "versions" VALUES(1,'ceb3a4f4da90cfd2','Short','s.study','[study]
title = Short
[consent]
text = Consent?
[match]
map = duel
size = 2
time_limit = 8
score_limit = 0
speed = 4
[condition a]
verbosity = quiet
[condition b]
verbosity = chatty
[probe score]
ask = our_score
at = 4
[question before]
when = start
type = text
text = Say something.
[question rating]
when = round
type = likert
text = Rate it.
[question after]
type = text
text = Say something.
','1.0.0',8,1798178586686,0);
CREATE INDEX participants_by_party ON participants (party);
CREATE INDEX participants_by_status ON participants (status);
CREATE INDEX log_by_participant ON log (participant);
CREATE INDEX matches_by_party ON matches (party, round);
CREATE INDEX seats_by_match ON seats (match);
CREATE INDEX messages_by_input ON messages (match, input);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('participants',1);
INSERT INTO "sqlite_sequence" VALUES('parties',1);
INSERT INTO "sqlite_sequence" VALUES('matches',1);
COMMIT;
