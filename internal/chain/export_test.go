package chain

// AwaitBroadcasts waits for the broadcasts that Step has begun.
func (s *Sender) AwaitBroadcasts() { s.broadcasts.Wait() }
