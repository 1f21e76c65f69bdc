-- An evening's play as format 1 wrote it, left in the middle of a split. Never edit this, or the .json beside it,
-- which holds what that release said of it.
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
INSERT INTO "blocks" VALUES(1,'2026-03-04','2D S17 3:2 DA2 NDAS SP4 NRSA NHSA ENHC ES10 PEN75',1,'[4,0,3,0,3000,-2500,5,3,186.42196031367652,-208.59790572911652,3554497.031147561,[236.62122884187949,236.62122884187949,236.62122884187949,236.62122884187949,236.62122884187949,221.4666521597215,236.62122884187949,226.4171472092264,226.4171472092264,905.9716803705488]]');
INSERT INTO "blocks" VALUES(2,'2026-03-04','2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75',5,'[5,4,1,1,8000,3750,14,7,1035.6032141885116,-1061.2599969557643,16226695.48590394,[620.3174982809651,648.4947233101138,596.2211127387964,624.3983377679452,580.0920804807319,636.4465305390296,636.4465305390296,580.0920804807319,620.3174982809651,2457.1736075816916]]');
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
INSERT INTO "decisions" VALUES(1,0,'insurance','10S 6S','AS','["insurance","decline"]','[7,8,8,8,8,7,8,8,8,31]',1000,1,'basic','hi-lo','{"situation":"insurance","best":"decline","right":false,"cost_cents":39.60396039603958,"chart":"decline","values":{"insurance":-0.039603960396039584,"decline":0.0}}');
INSERT INTO "decisions" VALUES(1,1,'hit','10S 6S','AS','["hit","stand","double"]','[7,8,8,8,8,7,8,8,8,31]',1000,1,'basic','hi-lo','{"situation":"H16 A","best":"hit","right":true,"cost_cents":0,"chart":"hit","values":{"hit":-0.662504580893849,"stand":-0.7645839059100541,"double":-1.325009161787698}}');
INSERT INTO "decisions" VALUES(2,0,'surrender','10S 6S','10H','["hit","stand","double","surrender"]','[8,8,8,8,8,7,8,8,8,30]',500,1,'basic','hi-lo','{"situation":"H16 T","best":"surrender","right":true,"cost_cents":0,"chart":"surrender","values":{"hit":-0.5616955330799449,"stand":-0.5781749763446784,"double":-1.1233910661598898,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(3,0,'surrender','8S 9C','QH','["hit","stand","double","surrender"]','[8,8,8,8,8,7,8,7,7,29]',500,1,'basic','hi-lo','{"situation":"H17 T","best":"stand","right":false,"cost_cents":23.713490010898898,"chart":"stand","values":{"hit":-0.5920371671198873,"stand":-0.4530407861870861,"double":-1.1840743342397746,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(4,0,'double','3H 5H','3S','["hit","stand","double","surrender"]','[8,8,6,8,7,7,8,7,7,29]',1000,1,'basic','hi-lo','{"situation":"H8 3","best":"hit","right":false,"cost_cents":123.10450990673804,"chart":"hit","values":{"hit":0.002892642537002388,"stand":-0.261720955008534,"double":-0.1426216958896176,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(5,0,'even money','AS KS','AH','["even money","decline"]','[6,8,8,8,8,8,8,6,8,31]',1000,1,'basic','hi-lo','{"situation":"insurance","best":"decline","right":false,"cost_cents":39.60396039603964,"chart":"decline","values":{"even money":1.0,"decline":1.0303030303030303}}');
INSERT INTO "decisions" VALUES(5,1,'insurance','8S 8H','AH','["insurance","decline"]','[6,8,8,8,8,8,8,6,8,31]',2000,1,'basic','hi-lo','{"situation":"insurance","best":"decline","right":false,"cost_cents":49.50495049504955,"chart":"decline","values":{"insurance":-0.030303030303030276,"decline":0.0}}');
INSERT INTO "decisions" VALUES(6,0,'split','AS AH','6S','["hit","stand","double","split","surrender"]','[6,8,8,8,8,7,8,8,8,32]',1000,1,'basic','hi-lo','{"situation":"PA 6","best":"split","right":true,"cost_cents":0,"chart":"split","values":{"hit":0.19439714187216373,"stand":-0.103203270645706,"double":0.22701147108191266,"split":0.8165985349049923,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(6,1,'split','AS AD','6S','["stand","split"]','[5,8,8,8,8,7,8,8,8,32]',1000,2,'basic','hi-lo','{"situation":"PA 6","best":"split","right":true,"cost_cents":0,"chart":"split","values":{"stand":-0.09330357778423126,"split":0.8080709718696689}}');
INSERT INTO "decisions" VALUES(7,0,'decline','8S 8H','AS','["insurance","decline"]','[7,8,8,8,8,8,8,6,8,30]',1000,1,'basic','hi-lo','{"situation":"insurance","best":"decline","right":true,"cost_cents":0,"chart":"decline","values":{"insurance":-0.04545454545454547,"decline":0.0}}');
INSERT INTO "decisions" VALUES(7,1,'insurance','10S 10H','AS','["insurance","decline"]','[7,8,8,8,8,8,8,6,8,30]',500,1,'basic','hi-lo','{"situation":"insurance","best":"decline","right":false,"cost_cents":27.227722772277225,"chart":"decline","values":{"insurance":-0.04545454545454547,"decline":0.0}}');
INSERT INTO "decisions" VALUES(7,2,'split','8S 8H','AS','["hit","stand","double","split","surrender"]','[7,8,8,8,8,8,8,6,8,30]',1000,1,'basic','hi-lo','{"situation":"P8 A","best":"split","right":true,"cost_cents":0,"chart":"split","values":{"hit":-0.5252761046317221,"stand":-0.5997098298921353,"double":-1.050552209263444,"split":-0.5150908243030641,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(7,3,'double','8S 3S','AS','["hit","stand","double"]','[7,8,7,8,8,8,8,6,8,30]',1000,2,'basic','hi-lo','{"situation":"H11 A","best":"double","right":true,"cost_cents":0,"chart":"double","values":{"hit":0.10155946795908562,"stand":-0.5972716675106517,"double":0.1032657052747116}}');
INSERT INTO "decisions" VALUES(7,4,'stand','8H 9S','AS','["hit","stand","double"]','[7,8,7,8,8,8,8,6,7,29]',1000,2,'basic','hi-lo','{"situation":"H17 A","best":"stand","right":true,"cost_cents":0,"chart":"stand","values":{"hit":-0.5692613556763991,"stand":-0.5169100341452844,"double":-1.138522711352798}}');
INSERT INTO "decisions" VALUES(7,5,'stand','10S 10H','AS','["hit","stand","double","split","surrender"]','[7,8,7,8,8,8,8,6,7,29]',500,1,'basic','hi-lo','{"situation":"PT A","best":"stand","right":true,"cost_cents":0,"chart":"stand","values":{"hit":-0.8619189068658473,"stand":0.5987109616493372,"double":-1.7238378137316945,"split":0.05294084766328081,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(8,0,'surrender','3D KC','10D','["hit","stand","double","surrender"]','[7,8,5,7,5,7,8,6,7,26]',500,1,'basic','hi-lo','{"situation":"H13 T","best":"hit","right":false,"cost_cents":45.088816707109736,"chart":"hit","values":{"hit":-0.41989876954159117,"stand":-0.5476301265678994,"double":-0.8612964095995617,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(8,1,'double','3C 5C','10D','["hit","stand","double","surrender"]','[7,8,5,7,5,7,8,6,7,26]',500,1,'basic','hi-lo','{"situation":"H8 T","best":"hit","right":false,"cost_cents":246.08691204363416,"chart":"hit","values":{"hit":-0.2418390810060099,"stand":-0.5476301265678994,"double":-0.7348746035901826,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(8,2,'surrender','4C 6C','10D','["hit","stand","double","surrender"]','[7,8,5,7,5,7,7,6,7,26]',500,1,'basic','hi-lo','{"situation":"H10 T","best":"hit","right":false,"cost_cents":264.94846440533667,"chart":"hit","values":{"hit":0.03474862307329775,"stand":-0.5401845493757856,"double":0.011910003950214961,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(9,0,'stand','3C 6H','2D','["hit","stand","double","surrender"]','[7,7,4,6,5,6,7,5,7,26]',1000,1,'basic','hi-lo','{"situation":"H9 2","best":"double","right":false,"cost_cents":363.1423873690647,"chart":"double","values":{"hit":0.1137637694535969,"stand":-0.2614117439234487,"double":0.13226920133801245,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(10,0,'split','8S 8H','6D','["hit","stand","double","split","surrender"]','[8,8,8,8,8,7,8,6,8,32]',2500,1,'indices','hi-lo','{"situation":"P8 6","best":"split","right":true,"cost_cents":0,"chart":"split","values":{"hit":-0.4265980382679635,"stand":-0.13280321628920766,"double":-0.853196076535927,"split":0.3650880962440642,"surrender":-0.5}}');
INSERT INTO "decisions" VALUES(10,1,'double','8S 3D','6D','["hit","stand","double"]','[8,8,7,8,8,7,8,6,8,32]',2500,2,'indices','hi-lo','{"situation":"H11 6","best":"double","right":true,"cost_cents":0,"chart":"double","values":{"hit":0.3397759156207847,"stand":-0.12281870526335226,"double":0.6795518312415694}}');
CREATE TABLE leaks (
        day TEXT NOT NULL,
        situation TEXT NOT NULL,
        mistakes INTEGER NOT NULL,
        cost_cents REAL NOT NULL,
        PRIMARY KEY (day, situation)
    ) WITHOUT ROWID;
INSERT INTO "leaks" VALUES('','H10 T',1,2.64948464405336665101e+02);
INSERT INTO "leaks" VALUES('','H13 T',1,4.50888167071097356597e+01);
INSERT INTO "leaks" VALUES('','H17 T',1,2.3713490010898897963e+01);
INSERT INTO "leaks" VALUES('','H8 3',1,1.23104509906738044831e+02);
INSERT INTO "leaks" VALUES('','H8 T',1,2.46086912043634157502e+02);
INSERT INTO "leaks" VALUES('','H9 2',1,3.6314238736906469284e+02);
INSERT INTO "leaks" VALUES('','insurance',4,1.55940594059405981397e+02);
INSERT INTO "leaks" VALUES('2026-03-04','H10 T',1,2.64948464405336665101e+02);
INSERT INTO "leaks" VALUES('2026-03-04','H13 T',1,4.50888167071097356597e+01);
INSERT INTO "leaks" VALUES('2026-03-04','H17 T',1,2.3713490010898897963e+01);
INSERT INTO "leaks" VALUES('2026-03-04','H8 3',1,1.23104509906738044831e+02);
INSERT INTO "leaks" VALUES('2026-03-04','H8 T',1,2.46086912043634157502e+02);
INSERT INTO "leaks" VALUES('2026-03-04','H9 2',1,3.6314238736906469284e+02);
INSERT INTO "leaks" VALUES('2026-03-04','insurance',4,1.55940594059405981397e+02);
CREATE TABLE lessons (
        cell TEXT NOT NULL,
        answer TEXT NOT NULL,
        memory TEXT NOT NULL,
        owed INTEGER NOT NULL,
        PRIMARY KEY (cell, answer)
    ) WITHOUT ROWID;
INSERT INTO "lessons" VALUES('H10 T','H','{"card_id":0,"state":1,"step":0,"stability":0.212,"difficulty":6.4133,"due":"2026-03-04T12:09:00+00:00","last_review":"2026-03-04T12:09:00+00:00"}',2);
INSERT INTO "lessons" VALUES('H12 3','H','{"card_id":0,"state":2,"step":null,"stability":8.2956,"difficulty":1.0,"due":"2026-03-12T12:09:00+00:00","last_review":"2026-03-04T12:09:00+00:00"}',0);
INSERT INTO "lessons" VALUES('H13 T','H','{"card_id":0,"state":1,"step":0,"stability":0.212,"difficulty":6.4133,"due":"2026-03-04T12:09:00+00:00","last_review":"2026-03-04T12:09:00+00:00"}',2);
INSERT INTO "lessons" VALUES('H17 T','S','{"card_id":0,"state":1,"step":0,"stability":0.212,"difficulty":6.4133,"due":"2026-03-04T12:09:00+00:00","last_review":"2026-03-04T12:09:00+00:00"}',2);
INSERT INTO "lessons" VALUES('H8 3','H','{"card_id":0,"state":1,"step":0,"stability":0.212,"difficulty":6.4133,"due":"2026-03-04T12:09:00+00:00","last_review":"2026-03-04T12:09:00+00:00"}',2);
INSERT INTO "lessons" VALUES('H8 T','H','{"card_id":0,"state":1,"step":0,"stability":0.212,"difficulty":6.4133,"due":"2026-03-04T12:09:00+00:00","last_review":"2026-03-04T12:09:00+00:00"}',2);
INSERT INTO "lessons" VALUES('H9 2','Dh','{"card_id":0,"state":1,"step":0,"stability":0.212,"difficulty":6.4133,"due":"2026-03-04T12:09:00+00:00","last_review":"2026-03-04T12:09:00+00:00"}',2);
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
INSERT INTO "rounds" VALUES(1,'2026-03-04T12:00:00+00:00','2D S17 3:2 DA2 NDAS SP4 NRSA NHSA ENHC ES10 PEN75','[10]',100000,'[8,8,8,8,8,8,8,8,8,32]','10S AS 6S KS KH','AS KH','[{"box":1,"cards":["10S","6S","KS"],"bet_cents":1000,"insurance_cents":500,"outcome":"bust","net_cents":0}]',0,1,-3.96039603960395822932e+01,1);
INSERT INTO "rounds" VALUES(2,'2026-03-04T12:01:00+00:00','2D S17 3:2 DA2 NDAS SP4 NRSA NHSA ENHC ES10 PEN75','[5]',100000,'[8,8,8,8,8,8,8,8,8,32]','10S 10H 6S','10H','[{"box":1,"cards":["10S","6S"],"bet_cents":500,"insurance_cents":0,"outcome":"surrender","net_cents":-250}]',-250,1,0.0,0);
INSERT INTO "rounds" VALUES(3,'2026-03-04T12:02:00+00:00','2D S17 3:2 DA2 NDAS SP4 NRSA NHSA ENHC ES10 PEN75','[5]',99750,'[8,8,8,8,8,7,8,8,8,30]','8S QH 9C','QH','[{"box":1,"cards":["8S","9C"],"bet_cents":500,"insurance_cents":0,"outcome":"surrender","net_cents":-250}]',-250,1,-2.34796069064569508095e+01,1);
INSERT INTO "rounds" VALUES(4,'2026-03-04T12:03:00+00:00','2D S17 3:2 DA2 NDAS SP4 NRSA NHSA ENHC ES10 PEN75','[10]',99500,'[8,8,8,8,8,7,8,7,7,29]','3H 3S 5H 10D 8H JD','3S 8H JD','[{"box":1,"cards":["3H","5H","10D"],"bet_cents":2000,"insurance_cents":0,"outcome":"lose","net_cents":-2000}]',-2000,1,-145.51433842662,1);
INSERT INTO "rounds" VALUES(5,'2026-03-04T12:04:00+00:00','2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75','[10,20]',97500,'[8,8,8,8,8,8,8,8,8,32]','AS 8S AH KS 8H KH','AH KH','[{"box":1,"cards":["AS","KS"],"bet_cents":1000,"insurance_cents":0,"outcome":"even money","net_cents":1000},{"box":2,"cards":["8S","8H"],"bet_cents":2000,"insurance_cents":1000,"outcome":"lose","net_cents":0}]',1000,2,-9.09090909090908212437e+01,2);
INSERT INTO "rounds" VALUES(6,'2026-03-04T12:05:00+00:00','2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75','[10]',98500,'[8,8,8,8,8,8,8,8,8,32]','AS 6S AH 9S AD 5S KS 9H QC','6S 9S QC','[{"box":1,"cards":["AS","5S"],"bet_cents":1000,"insurance_cents":0,"outcome":"win","net_cents":1000},{"box":1,"cards":["AD","KS"],"bet_cents":1000,"insurance_cents":0,"outcome":"win","net_cents":1000},{"box":1,"cards":["AH","9H"],"bet_cents":1000,"insurance_cents":0,"outcome":"win","net_cents":1000}]',3000,2,0.0,0);
INSERT INTO "rounds" VALUES(7,'2026-03-04T12:06:00+00:00','2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75','[10,5]',101500,'[8,8,8,8,8,8,8,8,8,32]','8S 10S AS 8H 10H 5S 3S KS 9S JS 5C','AS 5S JS 5C','[{"box":1,"cards":["8S","3S","KS"],"bet_cents":2000,"insurance_cents":0,"outcome":"push","net_cents":0},{"box":1,"cards":["8H","9S"],"bet_cents":1000,"insurance_cents":0,"outcome":"lose","net_cents":-1000},{"box":2,"cards":["10S","10H"],"bet_cents":500,"insurance_cents":250,"outcome":"lose","net_cents":-750}]',-1750,2,-2.27272727272727337322e+01,1);
INSERT INTO "rounds" VALUES(8,'2026-03-04T12:07:00+00:00','2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75','[5,5,5]',99750,'[7,8,7,8,6,8,8,6,7,28]','3D 3C 4C 10D KC 5C 6C 4C 7D 8H','10D 4C 8H','[{"box":1,"cards":["3D","KC"],"bet_cents":500,"insurance_cents":0,"outcome":"surrender","net_cents":-250},{"box":2,"cards":["3C","5C","7D"],"bet_cents":1000,"insurance_cents":0,"outcome":"win","net_cents":1000},{"box":3,"cards":["4C","6C"],"bet_cents":500,"insurance_cents":0,"outcome":"surrender","net_cents":-250}]',500,2,-5.53942688057939676589e+02,3);
INSERT INTO "rounds" VALUES(9,'2026-03-04T12:08:00+00:00','2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75','[10]',100250,'[7,8,5,6,5,7,7,5,7,26]','3C 2D 6H 4H JC 9D','2D 4H JC 9D','[{"box":1,"cards":["3C","6H"],"bet_cents":1000,"insurance_cents":0,"outcome":"win","net_cents":1000}]',1000,2,-3.93680945261461147297e+02,1);
INSERT INTO "rounds" VALUES(10,'2026-03-04T12:09:00+00:00','2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75','[25]',101250,'[8,8,8,8,8,8,8,8,8,32]','8S 6D 8H 9C 3D KS 10H',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "state" VALUES('career','{"run":2,"best_run":2,"worst_run":-3,"peak_cents":101500}');
INSERT INTO "state" VALUES('casino','{"bankroll_cents":93750,"shoe":{"rules":"2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75","ran_dry":false,"cards":"7C 3C QH 8D JH 5D 7H AH 8D QC QH 4S 9H 2H 6S 2H 8H 8C 4C 9D 3H AS 3D QC 8C 7H JS 5D QS KS JS 6C QS 5S 9H 7S KD 10S 2D AD AH QD 5C 10H 8S 2C 3C 9S 2D KC 9S 4H 4D 9C 3S JD JH 4C 6H AC 5H 7D KH 5S 7D AS 5H 9D 4H QD 7C 4S KD 6D AD 7S KH 10C KC 2S 6S 3H 6C 2C 2S AC JC JD 10S 10D 10C 4D 5C 10D JC 3S","burned":"6H","discards":""}}');
INSERT INTO "state" VALUES('options','{"rules":"2D H17 3:2 DA2 DAS SP4 RSA NHSA PEEK LS PEN75","limits":[10,2000],"speed":"quick","theme":"midnight","totals":true,"four_colours":false,"ascii":false,"coach":"request","standard":"indices","system":"hi-lo","count":"off","count_questions":false,"check_bets":false,"unit":25,"true_ramp":"+4:1","running_ramp":null,"indices_learned":7,"own_indices":{"hi-lo":{"H12 3 S/H":5,"insurance":4}}}');
INSERT INTO "state" VALUES('best hi-lo tray','{"right":9,"asked":10,"seconds":40.5}');
INSERT INTO "state" VALUES('best hi-lo shoe','{"right":5,"asked":5,"seconds":300.0}');
INSERT INTO "state" VALUES('duel','{"score":{"won":0,"lost":0,"pushed":0},"open":{"deck":"2S 8S 5C 5D 6C 6H QD 7H 6S 3S JD 7D 8D 3H 7S 10D 7C 4S 8H QS 5S QC JC AC 10C 2H 9C 10H KS 9S 2C KH JH 9H 5H AH 4C 3C QH 9D AD KD 8C 4H 2D KC 4D 3D 10S AS JS 6D","hits":0}}');
INSERT INTO "state" VALUES('indices hi-lo 2D H17 DAS RSA LS','[2,[["H15","T",-1,"R","H",0.0003324879417842993],["H16","T",0,"S","H",0.00017299959012188388],["H12","4",0,"S","H",0.00015539171940958204],["PT","6",4,"P","S",0.00014325258900064314],["PT","5",4,"P","S",0.00013718042222600745],["H13","2",-1,"S","H",0.00012661683334299473],["H16","T",-3,"R","H",0.00011342287734936938],["H14","T",3,"R","H",0.00010093207633822673],["H12","5",-1,"S","H",9.393413030858188e-05],["H9","2",1,"D","H",8.814627668660233e-05],["H12","3",2,"S","H",8.372503191999761e-05],["H13","3",-2,"S","H",7.825961772962407e-05],["PT","4",6,"P","S",7.15919094458661e-05],["H16","9",0,"R","H",6.377231884154195e-05],["H11","T",-5,"D","H",5.374555664380283e-05],["H11","A",-2,"D","H",5.249073817507747e-05],["H15","9",2,"R","H",4.857197089472832e-05],["H9","3",-1,"D","H",4.803445374667003e-05],["H12","6",-3,"S","H",4.644665983503231e-05],["H14","2",-4,"S","H",4.5655156560955656e-05],["H13","4",-4,"S","H",4.4990017357770814e-05],["H12","2",3,"S","H",4.227734735230748e-05],["H10","9",-2,"D","H",3.880727050883755e-05],["H15","T",4,"S","H",3.43841606952655e-05],["H17","A",0,"S","R",3.132139734666686e-05],["H10","T",3,"D","H",3.125373669353279e-05],["H15","A",-2,"R","H",2.9067987574514758e-05],["H14","3",-5,"S","H",2.8800374780743046e-05],["H13","5",-5,"S","H",2.8564127513614955e-05],["H16","A",3,"S","H",2.7104337092798377e-05],["H10","A",2,"D","H",2.6948773562539545e-05],["H9","4",-3,"D","H",2.658228512817934e-05],["H9","7",3,"D","H",2.6307166303816086e-05],["H15","2",-6,"S","H",2.3458230346940437e-05],["S19","5",1,"D","S",2.3215931273068122e-05],["H8","6",2,"D","H",2.2408024336894072e-05],["P7","T",0,"R","H",2.1248690342463977e-05],["S19","6",-1,"D","S",2.1195645578281618e-05],["PT","3",8,"P","S",1.8582553516099447e-05],["H8","5",3,"D","H",1.7746394436872374e-05],["H13","T",8,"R","H",1.7454289342498236e-05],["H10","8",-4,"D","H",1.736511664610401e-05],["H9","5",-5,"D","H",1.5743520352673773e-05],["S14","4",0,"D","H",1.5040042428038152e-05],["H11","9",-5,"D","H",1.4823476239586985e-05],["H15","A",5,"S","H",1.3562703080622778e-05],["S13","5",-1,"D","H",1.353322362279488e-05],["H16","8",5,"R","H",1.2259029772233662e-05],["S19","4",3,"D","S",1.1600429422804723e-05],["S18","2",0,"D","S",1.139911433867523e-05],["H15","8",7,"R","H",1.0468823473771372e-05],["P8","T",3,"R","P",1.0381223147978141e-05],["S20","6",4,"D","S",9.69878932905904e-06],["H17","A",-6,"S","H",9.621565426862447e-06],["H14","A",4,"R","H",9.435405303164052e-06],["S20","5",5,"D","S",8.714354831524804e-06],["S13","4",2,"D","H",8.426218418938105e-06],["H9","6",-6,"D","H",7.828805328578269e-06],["H14","9",7,"R","H",7.490497989196203e-06],["H16","9",5,"S","H",7.2970262637956204e-06],["H16","A",-5,"R","H",6.798171243742851e-06],["H8","4",6,"D","H",6.414291918819634e-06],["P4","5",-1,"P","H",5.868485958049838e-06],["S19","3",5,"D","S",5.435394591830227e-06],["P9","A",1,"P","S",5.257848596973558e-06],["S14","5",-3,"D","H",5.106023114828545e-06],["S20","4",6,"D","S",4.531808767586124e-06],["S13","6",-4,"D","H",4.524169482183365e-06],["S17","2",1,"D","H",4.490409704421562e-06],["S18","3",-3,"D","S",4.429655013351175e-06],["P4","4",2,"P","H",4.422149871254759e-06],["H9","8",8,"D","H",4.11223493456557e-06],["S15","4",-2,"D","H",4.003738779624904e-06],["P6","2",-3,"P","H",3.895046492940344e-06],["P9","2",-3,"P","S",2.7130160739290434e-06],["P7","A",0,"R","H",2.687493087255613e-06],["H15","9",8,"S","H",2.5873974206826628e-06],["H16","8",8,"S","H",2.5603996353916517e-06],["S16","4",-3,"D","H",2.4265013736327033e-06],["P8","A",-1,"P","R",2.3870626715372893e-06],["P9","7",3,"P","S",2.371772366833619e-06],["P7","8",-1,"P","H",2.2703156616904132e-06],["P6","3",-5,"P","H",2.2267280667735403e-06],["P4","6",-5,"P","H",2.021734641031039e-06],["P9","3",-5,"P","S",1.9717190296455573e-06],["S20","3",8,"D","S",1.866614621794062e-06],["S16","3",4,"D","H",1.7993437048931675e-06],["S17","3",-5,"D","H",1.7404363101947645e-06],["P7","9",4,"R","H",1.6335647454037383e-06],["P9","4",-6,"P","S",1.4829929532795355e-06],["P2","2",-4,"P","H",1.435016431244518e-06],["S13","3",7,"D","H",1.3587803222864784e-06],["P3","2",-2,"P","H",1.289255593451199e-06],["S19","2",8,"D","S",1.2158793039248669e-06],["S15","5",-6,"D","H",1.132777967986404e-06],["S14","3",6,"D","H",1.031829981405574e-06],["P2","3",-6,"P","H",9.925742300179782e-07],["P4","3",6,"P","H",9.625895551901782e-07],["S15","3",6,"D","H",9.44001072645784e-07],["P6","7",4,"H","P",8.597450502292283e-07],["P3","8",2,"P","H",8.096530112572769e-07],["P8","A",-5,"R","H",6.525030561393605e-07],["P2","8",6,"P","H",5.433802434910347e-07]]]');
INSERT INTO "state" VALUES('effects 2D H17 DAS RSA LS','{"base":-0.0026134041307312172,"slopes":[0.26307422699915955,-0.2160046327395003,-0.2583529865338991,-0.3538469736784509,-0.4312196127141338,-0.2493110369710237,-0.11930340504425933,0.026035142607924982,0.13611024989928727,0.30070475704372046]}');
INSERT INTO "state" VALUES('effects 2D S17 ENHC ES10','{"base":-0.0020373592520471426,"slopes":[0.32696131513954874,-0.2129325590897145,-0.24892905415018318,-0.32784738636859484,-0.41137387866173725,-0.23964473759467428,-0.13522460489393506,0.022739828502425164,0.11850978818014649,0.27693532223417294]}');
CREATE INDEX rounds_with_mistakes ON rounds (id) WHERE mistakes > 0;
CREATE INDEX rounds_by_swing ON rounds (abs(net_cents));
CREATE INDEX decisions_to_grade ON decisions (round, number) WHERE grade IS NULL;
CREATE INDEX blocks_by_day ON blocks (day);
COMMIT;
