-- It names the club's cookie, since all the ports of a machine share theirs.
INSERT INTO notes VALUES ('id', lower(hex(randomblob(4))));

-- At most one row: the code that makes the first host. Any host's arrival ends it.
CREATE TABLE host_code (hash TEXT PRIMARY KEY);
CREATE TRIGGER end_host_code AFTER UPDATE OF host ON members WHEN new.host
BEGIN
    DELETE FROM host_code;
END;
