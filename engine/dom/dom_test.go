package dom_test

import (
	"slices"
	"strings"
	"testing"

	"twinloop/engine"
	"twinloop/engine/trace"
)

// What browsers print is tested by the corpus. These tests cover what a recording
// cannot: where the model stops, and what the trace shows.

const page = `<div id="box">text</div><form id="form"><input id="field" type="email"></form><script>` + "\n"

func runOnPage(script string) engine.Outcome {
	return engine.Run(page+script+"</script>", engine.Options{Host: "chrome", Kind: "html"})
}

func TestStopsInsteadOfGuessing(t *testing.T) {
	for script, want := range map[string]string{
		`console.log(box.offsetWidth)`:                                                                "offsetWidth of div#box",
		`const read = () => box.offsetHeight; read()`:                                                 "offsetHeight of div#box",
		`console.log(box.getBoundingClientRect().bottom)`:                                             "bottom of div#box",
		`console.log(getComputedStyle(box).fontFamily)`:                                               "font-family",
		`box.style.float = 'left'; console.log(form.offsetLeft)`:                                      "Layout with float",
		`box.style.font = '9px serif'; console.log(box.style.fontSize)`:                               "font-size",
		`box.attachShadow({mode: 'closed'})`:                                                          "shadow root that is closed",
		`box.innerHTML = '<video>'; box.firstChild.play()`:                                            "HTMLMediaElement.play",
		`box.scrollTop = box.scrollHeight; console.log(box.offsetTop)`:                                "Layout with scrolling",
		`onscroll = () => {}; scrollTo({top: 9, behavior: "smooth"})`:                                 "Scrolling with a listener",
		`document.write('<div>')`:                                                                     "unbalanced markup",
		`box.style.width = 'calc(1px + 2px)'; console.log(box.style.width)`:                           "Reading width back",
		`box.style.margin = 0; box.style.marginTop = '1px'; console.log(box.outerHTML)`:               "Reading back the style",
		`new MutationObserver(() => {}).observe(box, {attributes: true}); box.style.clipPath = 'odd'`: "may not be valid",
		`field.pattern = '[a-z-]+'; field.value = 'a'; field.validity.patternMismatch`:                "The pattern",
		`addEventListener('error', () => {}, true); box.innerHTML = '<img src=a.png>'`:                "no @response declares",
		`box.querySelector(':user-valid')`:                                                            ":user-valid",
		`Object.assign(new Image(), {src: 'a.png', onload() {}})`:                                     "Loading a.png",
		`box.innerHTML = '<img src=a.png onerror=f()>'`:                                               "Loading a.png",
		`box.innerHTML = '<iframe srcdoc=a></iframe>'`:                                                "Loading <iframe>",
		`box.innerHTML = '<a href=/away></a>'; box.firstChild.click()`:                                "Following the link",
		`form.requestSubmit()`:                                                                        "Submitting a form",
		`field.type = 'url'; field.value = 'a'; form.requestSubmit()`:                                 "Validating",
		`box.append(Object.assign(document.createElement('script'), {src: 'a.js'}))`:                  "Loading a.js",
		`for (let n = box; ; ) n = n.appendChild(document.createElement('b'))`:                        "this deep",
	} {
		stopped := runOnPage(script).Stopped
		if stopped == nil || stopped.Reason != trace.NotModelled || !strings.Contains(stopped.Message, want) || stopped.Line != 2 {
			t.Errorf("%s\nstops with %+v, want %q at line 2", script, stopped, want)
		}
	}
}

func TestStopsAtARenderingThatItCannotFollow(t *testing.T) {
	for script, want := range map[string]string{
		`box.style.marginTop = '700px'; new IntersectionObserver(() => {}).observe(box)`:                                             "is in view",
		`new ResizeObserver(() => box.append(' and more'.repeat(9))).observe(box)`:                                                   "changed size",
		`box.style.marginTop = '3000px'; new IntersectionObserver(() => box.scrollIntoView({block: "end"})).observe(box)`:            "Layout with scrolling",
		`const i = new Image(); i.src = 'a.png?status=404'; setTimeout(() => { i.onerror = () => {} }, 99)`:                          "Loading <img>",
		`box.style.animation = 'spin 1s'; box.onanimationend = () => {}`:                                                             "CSS animation",
		`addEventListener('transitionend', () => {}); setTimeout(() => box.style.cssText = 'transition: 1s; filter: blur(1px)', 99)`: "CSS transition",
	} {
		if stopped := runOnPage(script).Stopped; stopped == nil || !strings.Contains(stopped.Message, want) {
			t.Errorf("%s\nstops with %+v, want %q", script, stopped, want)
		}
	}
}

func texts(t *trace.Trace) []string {
	var all []string
	for i := range t.Len() {
		all = append(all, t.Texts[t.At(i).Text])
	}
	return all
}

func TestAPaintNamesOnlyTheChangesThatLasted(t *testing.T) {
	steps := texts(runOnPage(`setTimeout(() => {
		box.textContent = 'loading'; box.className = 'busy';
		queueMicrotask(() => { box.textContent = 'done'; box.removeAttribute('class') });
	}, 100)`).Trace)
	if !slices.Contains(steps, "div#box holds done") {
		t.Errorf("no step paints only the final text: %q", slices.Compact(steps))
	}
}

func TestErrorsPointIntoTheMarkup(t *testing.T) {
	source := "\ufeff<p title='<script>'>é</p>\r\n<b id=b\r\n   onclick=\"missing()\"></b><script>\r\nb.click()\r\nabsent()</script>"
	var lines []int
	for _, problem := range engine.Run(source, engine.Options{Host: "chrome", Kind: "html"}).Errors {
		lines = append(lines, problem.Line)
	}
	if !slices.Equal(lines, []int{3, 5}) {
		t.Errorf("errors are at lines %v, want 3 and 5", lines)
	}
}
