package chattest

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

// These are the types of an interaction's first response.
const (
	messageResponse        = 4
	deferredResponse       = 5
	deferredUpdateResponse = 6
	autocompleteResponse   = 8
	modalResponse          = 9
)

// callback takes an interaction's first response.
func (d *Discord) callback(c *discordCall) (int, any) {
	i := d.interactions[c.PathValue("interaction_token")]
	if i.acknowledged {
		return discordError(http.StatusBadRequest, 40060)
	}
	inTime := time.Since(i.created) < acknowledgeDeadline
	d.require(inTime, "an interaction was acknowledged late")
	if !inTime {
		return discordError(http.StatusNotFound, 10062)
	}
	var response struct {
		Type int
		Data json.RawMessage
	}
	var body discordBody
	_ = json.Unmarshal(c.json, &response)
	_ = json.Unmarshal(response.Data, &body) // absent from a deferral
	i.acknowledged = true
	p := &Post{Channel: i.channel, Private: body.isPrivate()}
	switch response.Type {
	case messageResponse:
		i.original = p
		d.publish(p, response.Data, c.files)
	case deferredResponse:
		i.original = p
		i.loading = true
	case deferredUpdateResponse:
		d.require(i.pressed != nil, "there is no message to update")
		i.original = i.pressed
	case autocompleteResponse:
		var result struct{ Choices []Suggestion }
		_ = json.Unmarshal(response.Data, &result)
		d.require(result.Choices != nil && len(result.Choices) <= 25, "there must be a list of at most 25 suggestions")
		i.suggestions = result.Choices
	case modalResponse:
		d.openBox(i, response.Data)
	}
	return http.StatusNoContent, nil
}

func (d *Discord) publish(p *Post, data []byte, files []File) {
	p.ID = d.nextID()
	d.write(p, data, files)
	d.addPost(p)
}

// refuseWebhook returns the status and error code that refuse a call with an
// interaction's token, or zeros if it is allowed.
func (d *Discord) refuseWebhook(i *discordInteraction, c *discordCall) (status, code int) {
	d.require(i.original != nil, "there is no response to follow")
	switch {
	case i.original == nil:
		return http.StatusNotFound, 10015
	case i.expired:
		return http.StatusUnauthorized, 50027
	case i.original.Deleted: // reported of follow-ups too, though not documented
		return http.StatusNotFound, 10008
	case d.DenyFiles && len(c.files) > 0:
		return http.StatusForbidden, 50013
	default:
		return 0, 0
	}
}

func (d *Discord) followUp(c *discordCall) (int, any) {
	i := d.interactions[c.PathValue("webhook_token")]
	if i.loading { // the first follow-up is an edit of the placeholder
		return d.editOriginal(c)
	}
	if status, code := d.refuseWebhook(i, c); code != 0 {
		return discordError(status, code)
	}
	var body discordBody
	_ = json.Unmarshal(c.json, &body) // publish checks it
	p := &Post{Channel: i.channel, Private: body.isPrivate()}
	d.publish(p, c.json, c.files)
	i.followUps = append(i.followUps, p)
	return http.StatusOK, d.messageJSON(p.ID, false)
}

func (d *Discord) editFollowUp(c *discordCall) (int, any) {
	i := d.interactions[c.PathValue("webhook_token")]
	p := d.postByID[c.PathValue("message_id")]
	switch {
	case i.expired:
		return discordError(http.StatusUnauthorized, 50027)
	case !slices.Contains(i.followUps, p) || p.Deleted:
		return discordError(http.StatusNotFound, 10008)
	case d.DenyFiles && len(c.files) > 0:
		return discordError(http.StatusForbidden, 50013)
	}
	d.write(p, c.json, c.files)
	p.Edits++
	return http.StatusOK, d.messageJSON(p.ID, false)
}

func (d *Discord) editOriginal(c *discordCall) (int, any) {
	i := d.interactions[c.PathValue("webhook_token")]
	if status, code := d.refuseWebhook(i, c); code != 0 {
		return discordError(status, code)
	}
	if i.loading {
		i.loading = false
		d.publish(i.original, c.json, c.files)
	} else {
		d.write(i.original, c.json, c.files)
		i.original.Edits++
	}
	return http.StatusOK, d.messageJSON(i.original.ID, false)
}

func (d *Discord) deleteOriginal(c *discordCall) (int, any) {
	i := d.interactions[c.PathValue("webhook_token")]
	if status, code := d.refuseWebhook(i, c); code != 0 {
		return discordError(status, code)
	}
	i.original.Deleted = true
	return http.StatusNoContent, nil
}
