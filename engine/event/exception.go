package event

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// An Exception is the state behind a DOMException.
//
// https://webidl.spec.whatwg.org/#idl-DOMException
type Exception struct{ Name, Message string }

// codedNames lists the names that have a legacy code, each at that index.
var codedNames = []string{
	1: "IndexSizeError", 3: "HierarchyRequestError", "WrongDocumentError", "InvalidCharacterError",
	7: "NoModificationAllowedError", "NotFoundError", "NotSupportedError", "InUseAttributeError", "InvalidStateError",
	"SyntaxError", "InvalidModificationError", "NamespaceError", "InvalidAccessError",
	17: "TypeMismatchError", "SecurityError", "NetworkError", "AbortError", "URLMismatchError",
	"QuotaExceededError", "TimeoutError", "InvalidNodeTypeError", "DataCloneError",
}

// Code returns the legacy code of the exception's name, or 0.
func (x *Exception) Code() int { return max(slices.Index(codedNames, x.Name), 0) }

// Exception makes a DOMException. Throw it with panic.
func (es *Events) Exception(name, message string) *goja.Object {
	es.Realm.Agent.Run.NoteError(name, message)
	return es.Realm.Wrap(es.exceptionClass().Prototype, &Exception{name, message})
}

func (es *Events) exceptionClass() *realm.Class {
	return es.Class("DOMException", func() *realm.Class {
		r := es.Realm
		class := r.NewClass("DOMException", 0, nil, es.constructException)
		realm.Check(class.Prototype.SetPrototype(r.Intrinsic("Error").Get("prototype").(*goja.Object)))
		m := Members[*Exception]{Realm: r, Class: class}
		m.Getter("name", func(x *Exception) any { return x.Name })
		m.Getter("message", func(x *Exception) any { return x.Message })
		m.Getter("code", func(x *Exception) any { return x.Code() })
		Constants(m.Realm, m.Class, 1, "INDEX_SIZE_ERR", "DOMSTRING_SIZE_ERR", "HIERARCHY_REQUEST_ERR", "WRONG_DOCUMENT_ERR",
			"INVALID_CHARACTER_ERR", "NO_DATA_ALLOWED_ERR", "NO_MODIFICATION_ALLOWED_ERR", "NOT_FOUND_ERR",
			"NOT_SUPPORTED_ERR", "INUSE_ATTRIBUTE_ERR", "INVALID_STATE_ERR", "SYNTAX_ERR", "INVALID_MODIFICATION_ERR",
			"NAMESPACE_ERR", "INVALID_ACCESS_ERR", "VALIDATION_ERR", "TYPE_MISMATCH_ERR", "SECURITY_ERR", "NETWORK_ERR",
			"ABORT_ERR", "URL_MISMATCH_ERR", "QUOTA_EXCEEDED_ERR", "TIMEOUT_ERR", "INVALID_NODE_TYPE_ERR", "DATA_CLONE_ERR")
		return class
	})
}

func (es *Events) constructException(call goja.ConstructorCall) any {
	x := &Exception{Name: "Error"}
	if message := call.Argument(0); !goja.IsUndefined(message) {
		x.Message = es.Realm.ToString(message)
	}
	if name := call.Argument(1); !goja.IsUndefined(name) {
		x.Name = es.Realm.ToString(name)
	}
	return x
}
