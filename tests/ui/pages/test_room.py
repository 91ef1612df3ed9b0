from tests.pages import open_page


def test_the_journal_is_never_narrower_than_the_page_beside_it(driver):
    driver.start().click("Open the example")
    journal = driver.controller.writer
    open_page(driver, "The boathouse")
    for width in range(1280, 1921, 40):
        driver.window.resize(width, 900)
        driver.settle()
        assert journal.width() >= driver.window.workspace.notebook.page_holder.width(), width
