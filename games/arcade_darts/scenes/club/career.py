"""A player's career, a page at a time."""

from games.arcade_darts.art.club.career import PAGES, TABS, draw_career
from games.arcade_darts.context import Context
from games.arcade_darts.scenes.view import Next, View, is_escape, is_go_on
from retro import Canvas, Event, Menu, MouseDown, MouseMove


class CareerBook(View):
    """Left, Right and the tabs turn to a page. Any other press turns to the next, and after the last leaves."""

    name = "career"

    def __init__(self, context: Context, then: Next) -> None:
        super().__init__(context)
        context.careers.read()
        self._career, self._then = context.career, then
        self._tabs = Menu(TABS, across=True)

    @property
    def page(self) -> str:
        return PAGES[self._tabs.selected]

    def respond(self, event: Event) -> View | None:
        shown = self.page
        is_on_tab = isinstance(event, MouseDown) and self._tabs.item_at(event.x, event.y) is not None
        turns_over = is_go_on(event) and not is_on_tab
        if is_escape(event) or (turns_over and shown == PAGES[-1]):
            return self._then()
        if turns_over:
            self._tabs.selected += 1
        elif not isinstance(event, MouseMove):
            self._tabs.handle(event)
        if self.page != shown:
            self.click()
            self.console.log("page", name=self.page)
        return None

    def paint(self, canvas: Canvas) -> None:
        draw_career(canvas, self.context.player.name, self._career, self.page)
