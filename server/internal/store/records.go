package store

// Match is a match as it is stored. The schema in migrations/ says what each field holds.
type Match struct {
	ID        string
	Game      string
	Rules     int
	Params    string
	Deal      Deal
	Origin    Origin
	KnownDeal bool
	Undone    bool
	Rival     string
	PaceMS    int
	Owner     string
	CreatedAt int64
	ClassID   string
	Round     int
	BesideID  string
	Fault     string
	LastNote  string

	Revision  int
	UpdatedAt int64
	AwaitsBot bool
	Ending    string
	Resigner  int
	NextID    string
	Listed    bool

	Seats []Seat
	Moves []Move
}

// Deal is a match's chance.
type Deal struct {
	ID     string
	Seed   uint64
	Input  string
	Opened bool
}

// Origin is where a match came from.
type Origin struct {
	Kind string
	ID   string
	Ply  int
}

// Seat says who moves for one side.
type Seat struct {
	Strategy     string
	Holder       string
	Invitation   string
	StandIn      string
	StandInUntil int
	Help         string
}

// Move is one ply.
type Move struct {
	Text     string
	Actor    string
	Strategy string
	Help     string
	Reasons  string
	Note     string
}
