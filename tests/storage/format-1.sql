-- A saved game as format 1 wrote it. Never edit this: it must open whole in every release.
PRAGMA application_id = 0x424A3231;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE blocks (
        id INTEGER PRIMARY KEY,
        day TEXT NOT NULL,
        rules TEXT NOT NULL,
        first_round INTEGER NOT NULL,
        tally TEXT NOT NULL
    );
INSERT INTO "blocks" VALUES(1,'2026-03-04','1D H17 3:2 D10 NDAS SP4 NRSA NHSA PEEK NS PEN60',1,'[2,1,1,1,2500,-1250,1,1,1724.8752434989,-1662.9113331928509,676128.7692898212,[163.46153846153845,205.1282051282051,205.1282051282051,205.1282051282051,205.1282051282051,205.1282051282051,205.1282051282051,163.46153846153845,163.46153846153845,778.8461538461538]]');
CREATE TABLE buy_ins (id INTEGER PRIMARY KEY, time TEXT NOT NULL, cents INTEGER NOT NULL);
INSERT INTO "buy_ins" VALUES(1,'2026-03-04T12:00:00+00:00',100000);
CREATE TABLE decisions (
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        hand TEXT NOT NULL,
        up TEXT NOT NULL,
        legal TEXT NOT NULL,
        unseen TEXT NOT NULL,
        bet_cents INTEGER NOT NULL,
        hands_in_box INTEGER NOT NULL,
        standard TEXT NOT NULL,
        system TEXT NOT NULL,
        grade TEXT,
        PRIMARY KEY (round, number)
    ) WITHOUT ROWID;
INSERT INTO "decisions" VALUES(2,0,'stand','6H 5H','6D','["hit","stand","double"]','[3,4,4,4,3,2,4,3,3,15]',2000,1,'basic','hi-lo','{"situation":"H11 6","best":"double","right":false,"cost_cents":1724.8752434989,"chart":"double","values":{"hit":0.351291958780092,"stand":-0.12887174903624143,"double":0.702583917560184}}');
CREATE TABLE leaks (
        day TEXT NOT NULL,
        situation TEXT NOT NULL,
        mistakes INTEGER NOT NULL,
        cost_cents REAL NOT NULL,
        PRIMARY KEY (day, situation)
    ) WITHOUT ROWID;
INSERT INTO "leaks" VALUES('','H11 6',1,1724.8752434989);
INSERT INTO "leaks" VALUES('2026-03-04','H11 6',1,1724.8752434989);
CREATE TABLE lessons (
        cell TEXT NOT NULL,
        answer TEXT NOT NULL,
        memory TEXT NOT NULL,
        owed INTEGER NOT NULL,
        PRIMARY KEY (cell, answer)
    ) WITHOUT ROWID;
INSERT INTO "lessons" VALUES('H11 6','Dh','{"card_id":0,"state":1,"step":0,"stability":0.212,"difficulty":6.4133,"due":"2026-03-04T12:00:00+00:00","last_review":"2026-03-04T12:00:00+00:00"}',2);
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        rules TEXT NOT NULL,
        bets TEXT NOT NULL,
        opening_cents INTEGER NOT NULL,
        unseen TEXT NOT NULL,
        cards TEXT NOT NULL,
        dealer TEXT,
        hands TEXT,
        net_cents INTEGER,
        block INTEGER,
        play_cents REAL,
        mistakes INTEGER
    );
INSERT INTO "rounds" VALUES(1,'2026-03-04T12:00:00+00:00','1D H17 3:2 D10 NDAS SP4 NRSA NHSA PEEK NS PEN60','[5]',100000,'[4,4,4,4,4,4,4,4,4,16]','AH 9H KH 8H','9H 8H','[{"box":1,"cards":["AH","KH"],"bet_cents":500,"insurance_cents":0,"outcome":"blackjack","net_cents":750}]',750,1,0.0,0);
INSERT INTO "rounds" VALUES(2,'2026-03-04T12:00:00+00:00','1D H17 3:2 D10 NDAS SP4 NRSA NHSA PEEK NS PEN60','[20]',100750,'[3,4,4,4,4,4,4,3,3,15]','6H 6D 5H 10H 4H','6D 10H 4H','[{"box":1,"cards":["6H","5H"],"bet_cents":2000,"insurance_cents":0,"outcome":"lose","net_cents":-2000}]',-2000,1,-1.66291133319285086141e+03,1);
INSERT INTO "rounds" VALUES(3,'2026-03-04T12:00:00+00:00','1D H17 3:2 D10 NDAS SP4 NRSA NHSA PEEK NS PEN60','[10]',98750,'[3,4,4,3,3,2,4,3,3,14]','10S 9S 6S 9D',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "state" VALUES('options','{"rules":"1D H17 3:2 D10 NDAS SP4 NRSA NHSA PEEK NS PEN60","limits":[5,500],"speed":"quick","theme":"velvet","totals":true,"four_colours":false,"ascii":false,"coach":"mistakes","standard":"basic","system":"hi-lo","count":"off","count_questions":false,"check_bets":false,"unit":10,"true_ramp":"+2:2 +3:4 +4:6 +5:8","running_ramp":"-4:2 0:4 +2:6 +4:8","indices_learned":20,"own_indices":{}}');
INSERT INTO "state" VALUES('career','{"run":-1,"best_run":1,"worst_run":-1,"peak_cents":100750}');
INSERT INTO "state" VALUES('casino','{"bankroll_cents":97750,"shoe":{"rules":"1D H17 3:2 D10 NDAS SP4 NRSA NHSA PEEK NS PEN60","ran_dry":false,"cards":"3S 3H 2S KS 7S 3D 10C 2C JD 4D 7C 10D 8D 8C 2H AC 9C KC QH QD 5D JH 4C AS AD 4S 8S KD 7H 7D 5C 3C 6C JS 2D 5S JC QS","burned":"QC","discards":"AH 9H KH 8H 6H 6D 5H 10H 4H"}}');
INSERT INTO "state" VALUES('effects 1D H17 D10','{"base":-0.004280870471346589,"slopes":[0.26701049601722743,-0.1808622424308262,-0.21805020072926642,-0.2817441734483031,-0.3359060511533463,-0.21387160514716366,-0.1300750013791657,0.005972223161542521,0.09704230785921815,0.2476210618125208]}');
INSERT INTO "state" VALUES('duel','{"score":{"won":1,"lost":0,"pushed":0},"open":null}');
INSERT INTO "state" VALUES('best hi-lo tags','{"right":19,"asked":20,"seconds":31.5}');
CREATE INDEX rounds_with_mistakes ON rounds (id) WHERE mistakes > 0;
CREATE INDEX rounds_by_swing ON rounds (abs(net_cents));
CREATE INDEX decisions_to_grade ON decisions (round, number) WHERE grade IS NULL;
CREATE INDEX blocks_by_day ON blocks (day);
COMMIT;
