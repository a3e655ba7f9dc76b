// One table describes each option, for parsing and for --help. getopt cannot read this mix of
// cc's spellings and Free Pascal's, such as -march=native beside -Fu/units.
#include "tools/nestc/options.h"

#include "tools/nestc/report.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// ---- Values that need more than storing ----

static bool set_optimisation(Options *options, const char *level) {
  if (level[0] < '0' || level[0] > '3' || level[1])
    return report_error("'-O%s' is not a level of optimisation; use -O0 to -O3", level);
  options->code.optimisation = level[0] - '0';
  return true;
}

static bool set_standard(Options *options, const char *name) {
  options->standard = name;
  return frontend_knows_standard(name) ||
         report_error("unknown standard '%s'; 'nestc --help' lists them", name);
}

static bool set_mode(Options *options, const char *mode) {
  static const struct {
    const char *mode, *standard;
  } modes[] = {
      {"fpc", "fpc"}, {"tp", "tp"}, {"objfpc", "objfpc"}, {"delphi", "delphi"}, {"iso", "fpc-iso"},
  };
  for (size_t i = 0; i < sizeof modes / sizeof *modes; i++)
    if (strcasecmp(mode, modes[i].mode) == 0)
      return set_standard(options, modes[i].standard);
  return report_error("unknown mode '%s'; 'nestc --help' lists them", mode);
}

static bool set_target(Options *options, const char *triple) {
  options->machine = machine_named(triple);
  return options->machine || report_error("unknown target '%s'; 'nestc --help' lists them", triple);
}

static bool set_processor(Options *options, const char *name) {
  options->code.host_cpu = strcmp(name, "native") == 0;
  return options->code.host_cpu ||
         report_error("unknown processor '%s'; only -march=native is offered", name);
}

static bool set_stack_size(Options *options, const char *text) {
  enum { SMALLEST = 64 << 10, LARGEST_IN_GIGABYTES = 1024 };
  static const char units[] = "KMG";
  char *end;
  uint64_t count = strtoull(text, &end, 10);
  const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
  int shift = unit ? 10 * (int)(unit - units + 1) : 0;
  if (!isdigit((unsigned char)*text) || end[unit ? 1 : 0])
    return report_error("'%s' is not a size; write it like 65536, 512K, 64M or 2G", text);
  if (count > (uint64_t)LARGEST_IN_GIGABYTES << (30 - shift) || count << shift < SMALLEST)
    return report_error("the stack must have from %dK to %dG, not %s", SMALLEST >> 10,
                        LARGEST_IN_GIGABYTES, text);
  options->code.stack_size = count << shift;
  return true;
}

static bool set_steps(Options *options, const char *text) {
  enum { MOST_STEPS = 10000000 };
  char *end;
  long count = strtol(text, &end, 10);
  options->steps = (int)count;
  return (!*end && count >= 1 && count <= MOST_STEPS) ||
         report_error("a trace must have from 1 to %d steps, not '%s'", MOST_STEPS, text);
}

static bool add_units(Options *options, const char *list) {
  do {
    size_t length = strcspn(list, ",");
    if (length)
      words_take(&options->implicit_units, text_format("%.*s", (int)length, list));
    list += length;
  } while (*list++);
  return true;
}

static const struct {
  const char *name, *description;
  CheckSet checks;
} check_names[] = {{"all", "every check", ALL_CHECKS},
                   {"none", "no check", 0},
#define X(id, name, description) {name, description, 1U << CHECK_##id},
                   CHECK_TABLE(X)
#undef X
};

static bool change_checks(CheckSet *checks, const char *item, size_t length) {
  bool drop = strncmp(item, "no-", 3) == 0;
  const char *name = drop ? item + 3 : item;
  length -= name - item;
  for (size_t i = 0; i < sizeof check_names / sizeof *check_names; i++)
    if (strlen(check_names[i].name) == length && memcmp(check_names[i].name, name, length) == 0) {
      *checks = drop ? *checks & ~check_names[i].checks : *checks | check_names[i].checks;
      return true;
    }
  return report_error("unknown check '%.*s'; 'nestc --help' lists them", (int)length, name);
}

// A list that begins by dropping a check changes the present set. Any other replaces it.
static bool set_checks(Options *options, const char *list) {
  if (strncmp(list, "no-", 3) != 0)
    options->checks = 0;
  do {
    size_t length = strcspn(list, ",");
    if (!change_checks(&options->checks, list, length))
      return false;
    list += length;
  } while (*list++);
  return true;
}

// ---- The table ----

// A CHOICE stores the position of its value among those listed, and a WORD the value itself.
typedef enum { HEADING, FLAG, STRING, LIST, CHOICE, WORD, PARSED } OptionKind;

typedef struct {
  // As --help shows it. A value follows the name directly or as the next argument, and a name
  // that ends in '=' drops that sign in the second case.
  const char *name, *value, *description;
  OptionKind kind;
  size_t field; // of Options: a bool, a string, Words or an enumeration
  bool (*parse)(Options *options, const char *value);
} Option;

#define FIELD(name) .field = offsetof(Options, name)

static const Option table[] = {
    {"Output"},
    {"-o", " FILE", "write to FILE; - is standard output", STRING, FIELD(output)},
    {"-c", "", "make an object file", FLAG, FIELD(compile_only)},
    {"-S", "", "make assembly text", FLAG, FIELD(assembly)},
    {"-emit-llvm", "", "make LLVM IR: text, or bitcode with -c", FLAG, FIELD(emit_llvm)},
    {"-fsyntax-only", "", "only check the program", FLAG, FIELD(syntax_only)},
    {"-w", "", "give no warnings", FLAG, FIELD(quiet)},

    {"Language"},
    {"--std=", "fpc|tp|objfpc|delphi|iso|fpc-iso|algol60",
     "the language (default: fpc, or algol60 for .alg and .a60)", PARSED, .parse = set_standard},
    {"-M", "fpc|tp|objfpc|delphi|iso", "the same, as Free Pascal spells it; -Miso is fpc-iso",
     PARSED, .parse = set_mode},
    {"-d", "NAME", "define a conditional symbol", LIST, FIELD(defines)},
    {"-I", " DIR", "look for units and include files in DIR", LIST, FIELD(search_path)},
    {"-Fu", "DIR", "the same as -I", LIST, FIELD(search_path)},
    {"-Fi", "DIR", "the same as -I", LIST, FIELD(search_path)},
    {"-Fa", "UNIT,...", "use these units before those that the program names", PARSED,
     .parse = add_units},
    {"--stropping=", "lower|upper|quote|double-quote|underline",
     "how ALGOL's keywords are written (default: as the first is)", WORD, FIELD(stropping)},

    {"Run-time organisation"},
    {"--access=", "static-link|display|frame-display",
     "how to reach outer variables (default: static-link)", WORD, FIELD(code.access)},
    {"--frames=", "stack|static|heap", "where activation records live (default: stack)", CHOICE,
     FIELD(code.frames)},
    {"--pass=", "value|reference|copy-restore|name",
     "how to pass unmarked parameters (default: value)", CHOICE, FIELD(unmarked)},
    {"--heap=", "fast|first-fit|best-fit|worst-fit", "the allocator (default: fast)", CHOICE,
     FIELD(code.heap)},
    {"--heap-report", "", "print the heap's figures and leaks at exit", FLAG,
     FIELD(code.heap_report)},

    {"Code"},
    {"-O", "0|1|2|3", "how hard to optimise (default: 2; for explain, 0)", PARSED,
     .parse = set_optimisation},
    {"-g", "", "describe types and variables for a debugger", FLAG, FIELD(code.debug_info)},
    {"--checks=", "LIST", "the run-time checks, as listed below (default: all)", PARSED,
     .parse = set_checks},
    {"--stack=", "SIZE", "the program's stack, such as 64M (default: 1G)", PARSED,
     .parse = set_stack_size},
    {"--target=", "x86_64-linux-gnu|aarch64-linux-gnu", "the machine (default: this one)", PARSED,
     .parse = set_target},
    {"-march=", "native", "use all that this processor has", PARSED, .parse = set_processor},

    {"Linking"},
    {"-static", "", "need no shared library", FLAG, FIELD(link_statically)},
    {"-l", "NAME", "link with the library libNAME", LIST, FIELD(libraries)},
    {"-L", " DIR", "look for libraries in DIR", LIST, FIELD(library_path)},
    {"--sysroot=", "DIR", "look for the system's libraries under DIR", STRING, FIELD(sysroot)},

    {"Explaining and tracing"},
    {"--format=", "text|json|dot|html", "the form of the result; html is for trace (default: text)",
     CHOICE, FIELD(format)},
    {"--procedure=", "NAME", "explain only this procedure", STRING, FIELD(procedure)},
    {"--steps=", "N", "cut a trace after N steps (default: 100000)", PARSED, .parse = set_steps},

    {"Information"},
    {"--help", "", "show this text", FLAG, FIELD(help)},
    {"--version", "", "show the version", FLAG, FIELD(version)},
};

static const Option *const table_end = table + sizeof table / sizeof *table;

static void print_help_row(const char *name, const char *value, const char *description) {
  enum { COLUMN = 20 };
  int width = printf("  %s%s", name, value);
  if (width > COLUMN - 2) {
    putchar('\n');
    width = 0;
  }
  printf("%*s%s\n", COLUMN - width, "", description);
}

void print_help(void) {
  puts("Usage: nestc [options] FILE                   compile Pascal or ALGOL 60\n"
       "       nestc run [options] FILE [-- ARGS]     compile it and run it\n"
       "       nestc explain [options] FILE           describe its records, links and calls\n"
       "       nestc trace [options] FILE [-- ARGS]   run it and record what happens\n"
       "\n"
       "Files that end in .o, .a or .so go to the linker.");
  for (const Option *option = table; option < table_end; option++)
    if (option->kind == HEADING)
      printf("\n%s:\n", option->name);
    else
      print_help_row(option->name, option->value, option->description);
  puts("\nChecks (--checks=index,nil keeps only those; --checks=no-overflow drops one):");
  for (size_t i = 0; i < sizeof check_names / sizeof *check_names; i++)
    print_help_row(check_names[i].name, "", check_names[i].description);
}

// ---- Parsing ----

static const char *const command_names[] = {
    [COMMAND_RUN] = "run", [COMMAND_EXPLAIN] = "explain", [COMMAND_TRACE] = "trace"};

static bool is_bare_name(const Option *option, const char *argument) {
  size_t length = strcspn(option->name, "=");
  return strncmp(argument, option->name, length) == 0 && !argument[length];
}

static const Option *find_option(const char *argument) {
  for (const Option *option = table; option < table_end; option++)
    if (is_bare_name(option, argument) ||
        (option->kind > FLAG && strncmp(argument, option->name, strlen(option->name)) == 0))
      return option;
  return NULL;
}

static bool choose(const Option *option, const char *value, void *field) {
  const char *choice = option->value;
  for (unsigned position = 0; *choice; position++) {
    size_t length = strcspn(choice, "|");
    if (strlen(value) == length && memcmp(value, choice, length) == 0) {
      if (option->kind == WORD)
        *(const char **)field = value;
      else
        *(unsigned *)field = position;
      return true;
    }
    choice += length + (choice[length] == '|');
  }
  return report_error("unknown value '%s'; the choices are %s%s", value, option->name,
                      option->value);
}

// Leaves `*cursor` at the last argument that the option took.
static bool parse_option(Options *options, const char *const **cursor) {
  const char *argument = **cursor;
  const Option *option = find_option(argument);
  if (!option)
    return report_error("unknown option '%s'; 'nestc --help' lists them", argument);
  void *field = (char *)options + option->field;
  if (option->kind == FLAG)
    return *(bool *)field = true;

  const char *value = is_bare_name(option, argument) ? *++*cursor : argument + strlen(option->name);
  if (!value || !*value)
    return report_error("'%s' needs a value: %s%s", argument, option->name, option->value);
  switch (option->kind) {
  case STRING: *(const char **)field = value; return true;
  case LIST: words_add(field, value); return true;
  case CHOICE:
  case WORD: return choose(option, value, field);
  default: return option->parse(options, value);
  }
}

static void add_input(Options *options, const char *path) {
  const char *extension = path_extension(path);
  bool is_object =
      !strcmp(extension, ".o") || !strcmp(extension, ".a") || !strcmp(extension, ".so");
  words_add(is_object ? &options->objects : &options->sources, path);
}

static bool has_input(const Options *options) {
  return options->sources.count || options->objects.count;
}

// After "--" come files with any name or, once a program to run is named, its arguments.
static void parse_rest(Options *options, const char *const *rest) {
  for (; *rest && !(options_ask_to_run(options) && has_input(options)); rest++)
    add_input(options, *rest);
  options->program_arguments = rest;
}

bool options_ask_to_link(const Options *options) {
  return !(options->syntax_only || options->compile_only || options->assembly ||
           options->emit_llvm);
}

bool options_ask_to_run(const Options *options) {
  return options->command == COMMAND_RUN || options->command == COMMAND_TRACE;
}

const char *main_input(const Options *options) {
  return (options->sources.count ? options->sources : options->objects).items[0];
}

static bool check_showing(const Options *options) {
  Command command = options->command;
  bool shows = command == COMMAND_EXPLAIN || command == COMMAND_TRACE;
  if (shows && !options->sources.count)
    return report_error("'%s' needs a source file", command_names[command]);
  if (shows && !options_ask_to_link(options))
    return report_error("'%s' does not take -c, -S, -emit-llvm or -fsyntax-only",
                        command_names[command]);
  if (options->procedure && command != COMMAND_EXPLAIN)
    return report_error("--procedure is for 'nestc explain'");
  if (options->format == FORMAT_HTML && command != COMMAND_TRACE)
    return report_error("--format=html is for 'nestc trace'");
  return shows || options->format == FORMAT_TEXT ||
         report_error("--format is for 'nestc explain' and 'nestc trace'");
}

static bool check_combination(const Options *options) {
  bool links = options_ask_to_link(options);
  const Words *sources = &options->sources;
  if (!has_input(options))
    return report_error("no source file; 'nestc --help' shows how to name one");
  if (sources->count > 1 && !frontend_is_algol(options->standard, main_input(options)))
    return report_error("both '%s' and '%s' are sources; %s", sources->items[0], sources->items[1],
                        options_ask_to_run(options)
                            ? "put the program's arguments after '--'"
                            : "name only the program, and nestc finds its units");
  if (options->command == COMMAND_RUN && (!links || options->output))
    return report_error(
        "'run' writes no file, so it does not take -o, -c, -S, -emit-llvm or -fsyntax-only");
  if (!links && options->objects.count)
    return report_error("'%s' is for the linker, but these options stop before linking",
                        options->objects.items[0]);
  if (options->code.host_cpu && options->machine != host_machine())
    return report_error("-march=native describes this machine, which is not %s",
                        options->machine->triple);
  return check_showing(options);
}

bool options_parse(Options *options, const char *const *arguments) {
  *options = (Options){
      .machine = host_machine(),
      .checks = ALL_CHECKS,
      .code = {.optimisation = 2, .stack_size = 1 << 30},
      .sysroot = "",
      .steps = 100000,
  };
  for (Command command = COMMAND_RUN; *arguments && command <= COMMAND_TRACE; command++)
    if (strcmp(*arguments, command_names[command]) == 0)
      options->command = command;
  arguments += options->command != COMMAND_BUILD;
  if (options->command == COMMAND_EXPLAIN)
    options->code.optimisation = 0;
  for (; *arguments && strcmp(*arguments, "--") != 0; arguments++)
    if (**arguments != '-')
      add_input(options, *arguments);
    else if (!parse_option(options, &arguments))
      return false;
  parse_rest(options, *arguments ? arguments + 1 : arguments);
  if (options->command == COMMAND_TRACE) { // only then does every variable have a slot to show
    options->code.traces = true;
    options->code.optimisation = 0;
  }
  return options->help || options->version || check_combination(options);
}

void options_free(Options *options) {
  words_free(&options->sources);
  words_free(&options->defines);
  words_free(&options->implicit_units);
  words_free(&options->search_path);
  words_free(&options->objects);
  words_free(&options->libraries);
  words_free(&options->library_path);
}
