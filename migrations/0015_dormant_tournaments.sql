-- Set when a tournament leaves memory, and cleared by its next step. A restart need not load it before this time.
ALTER TABLE tournaments ADD COLUMN dormant_until INTEGER;
