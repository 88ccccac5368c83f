package realm

type evaluator struct{}

func (r *Realm) installEvaluator() {}
