"""The page as a person works it, as `tests.browser.app.App` is for Chromium."""

from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import pysolvers


class Tab:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def until(self, condition, seconds=40):
        wait = WebDriverWait(self.driver, seconds, 0.1, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"It never came. The page says:\n{self.text()}") from None

    def text(self):
        return self.driver.execute_script("return document.body.innerText").replace("\n", " ")

    def find(self, selector, seconds=40):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), seconds)

    def visit(self, fragment=""):
        self.driver.get("about:blank")
        self.driver.get(self.site.url + fragment)
        self.find("[data-camera]")
        return self

    def open(self, board, view=""):
        return self.visit(pysolvers.link(board) + view)

    def click(self, *names):
        for name in names:
            path = f'(//button[not(@disabled)][normalize-space()="{name}" or @aria-label="{name}"])[last()]'
            button = self.until(lambda path=path: self.driver.find_element(By.XPATH, path))
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
            button.click()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def drag(self, *cells):
        board, mouse = self.find("[data-testid=board]"), ActionChains(self.driver)
        x, y, size = map(float, board.get_attribute("data-camera").split())
        x, y = x - board.size["width"] / 2, y - board.size["height"] / 2
        for place, (row, column) in enumerate(cells):
            mouse.move_to_element_with_offset(board, x + (column - 0.5) * size, y + (row - 0.5) * size)
            if not place:
                mouse.click_and_hold()
        mouse.release().perform()

    def open_file(self, path, picker="open-file"):
        self.find(f"[data-testid={picker}]").send_keys(str(path))

    def picture(self):
        script = (
            "requestAnimationFrame(() => requestAnimationFrame(() => arguments[1](arguments[0].toDataURL())))"
        )
        return self.driver.execute_async_script(script, self.find("[data-testid=board]"))

    def copy(self, name):
        """What a button copies, as a paste into another field gives it."""
        self.click(name)
        self.expect_text("Copied")
        field = self.driver.execute_script("""
            const field = document.createElement("textarea");
            (document.querySelector("dialog[open]") ?? document.body).append(field);
            field.focus();
            return field;""")
        self.control("v")
        pasted = self.until(lambda: field.get_property("value"))
        self.driver.execute_script("arguments[0].remove()", field)
        return pasted

    def verdict(self):
        return self.find("[data-testid=verdict][data-value]", seconds=180).get_attribute("data-value")

    def expect_answer(self, value):
        self.find(f'[data-testid=answer][data-value="{value}"]')

    def expect_text(self, text, seconds=40):
        self.until(lambda: text in self.text(), seconds)
