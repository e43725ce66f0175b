package discord

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

func TestADenialIsTriedAgainInTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		denials := newDenialCache()
		post := &request{method: http.MethodPost, path: messagesPath("1")}
		denials.record(post, &apiError{code: codeMissingPermission})
		if denials.check(post) == nil {
			t.Error("the denial is not remembered")
		}
		time.Sleep(banWindow + time.Second)
		if denials.check(post) != nil {
			t.Error("the denial is never forgotten")
		}
	})
}
