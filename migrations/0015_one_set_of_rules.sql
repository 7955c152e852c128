-- A tournament from the first release goes on under the same rules as any other.
ALTER TABLE tournaments DROP COLUMN rules;
