package io.labpress.generator.render.theme;

import io.labpress.generator.render.view.ArticleView;
import io.labpress.generator.render.view.BlockViews;
import io.labpress.generator.render.view.ChartView;
import io.labpress.generator.render.view.Documents;
import io.labpress.generator.render.view.ExperimentView;
import io.labpress.generator.render.view.Listing;

/** The files that make a page or a block, and what each is given beside the frame. */
public enum Template {
  ARTICLE("article", ArticleView.class),
  INDEX("index", Listing.class),
  SERIES("series", Listing.class),
  TAG("tag", Listing.class),
  TAGS("tags", Listing.Tags.class),
  EXPERIMENT("experiment", ExperimentView.class),
  NOT_FOUND("404", Documents.NotFound.class),
  REDIRECT("redirect", Documents.Redirect.class),
  FEED("feed", Documents.Feed.class),
  SITEMAP("sitemap", Documents.Sitemap.class),
  OUTPUT("blocks/output", BlockViews.Output.class),
  TABLE("blocks/table", BlockViews.Table.class),
  CHART("blocks/chart", ChartView.class),
  STEPS("blocks/steps", BlockViews.Demo.class),
  VERSIONS("blocks/versions", BlockViews.Versions.class),
  SOURCE("blocks/source", BlockViews.Source.class),
  PENDING("blocks/pending", BlockViews.Pending.class);

  static final String EXTENSION = ".mustache";

  private final String stem;
  private final Class<? extends Record> view;

  Template(String stem, Class<? extends Record> view) {
    this.stem = stem;
    this.view = view;
  }

  String file() {
    return stem + EXTENSION;
  }

  Class<? extends Record> view() {
    return view;
  }

  /** The file that a partial's name stands for. Names start at the theme's folder. */
  static String fileOfPartial(String name) {
    return name.endsWith(EXTENSION) ? name : name + EXTENSION;
  }
}
