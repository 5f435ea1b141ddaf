topic-name = { $topic }
