const PAGE_SIZE = 20;

module.exports = (config) => {
  config.addPlugin(require("@11ty/eleventy-plugin-syntaxhighlight"));
  config.addGlobalData("layout", "article.njk");
  // A real blog has pictures, and files that are no templates.
  config.addPassthroughCopy({ static: "." });
  config.ignores.add("static/**");

  // One entry for each page of each language's index and tags.
  config.addCollection("lists", (all) => {
    const lists = new Map();
    for (const post of all.getFilteredByGlob("articles/**/*.md").reverse()) {
      const language = post.inputPath.split(".").at(-2);
      for (const name of [language, ...(post.data.tags ?? []).map((tag) => `${language}/tags/${tag}`)]) {
        if (!lists.has(name)) lists.set(name, []);
        lists.get(name).push(post);
      }
    }
    return [...lists].flatMap(([name, posts]) =>
      Array.from({ length: Math.ceil(posts.length / PAGE_SIZE) }, (_, number) => ({
        name,
        number,
        posts: posts.slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE),
      })),
    );
  });
  return { markdownTemplateEngine: false };
};
