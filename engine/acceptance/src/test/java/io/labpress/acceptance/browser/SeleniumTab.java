package io.labpress.acceptance.browser;

import org.openqa.selenium.By;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser that speaks the classic WebDriver protocol. */
public interface SeleniumTab extends Tab {
  RemoteWebDriver driver();

  @Override
  default void open(String url) {
    driver().get(url);
  }

  @Override
  default String url() {
    return driver().getCurrentUrl();
  }

  @Override
  default void back() {
    driver().navigate().back();
  }

  @Override
  default Object run(String script) {
    return driver().executeScript(script);
  }

  @Override
  default void click(String selector) {
    driver().findElement(By.cssSelector(selector)).click();
  }

  @Override
  default void press(CharSequence... keys) {
    new Actions(driver()).sendKeys(keys).perform();
  }
}
