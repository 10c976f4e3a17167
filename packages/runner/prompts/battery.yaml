# Forty model-written prompts for any React UI library.
# Each describes an experience and names no component, so that choosing one is the agent's work.
# Text in double quotes is exact: a page must show it as written.
# There are no expectedComponents, since those belong to a library.
# Ten have a probe, which the agent never sees and which relies only on what the prompt states.
name: vibegate
prompts:
  - id: bakery-home
    category: layout
    prompt: >-
      Make the front page for a neighbourhood bakery. It opens with the name, one line about the bread and a way to
      order ahead. Below come three of today's bakes with their prices, side by side on a laptop and one under another
      on a phone. Opening hours and the address close the page.
  - id: gym-memberships
    category: layout
    prompt: >-
      Let people compare our three gym memberships next to each other: "Off-peak" at $20 a month, "Standard" at $35 and
      "Unlimited" at $50, each with four perks. Standard should stand out, marked "Most popular". People choose between
      "Monthly" and "Yearly". It starts on Monthly, and Yearly changes the prices to "$200", "$350" and "$500".
    probe:
      - see: [Off-peak, Standard, Unlimited, Most popular]
      - see: [$20, $35, $50]
      - choose: Yearly
      - seeNew: [$200, $350, $500]
  - id: recipe-page
    category: layout
    prompt: >-
      Lay out a lentil soup recipe for someone who is cooking from it. Preparation time, cooking time and servings sit
      under the title. On a wide screen the eight ingredients stay in view on the left while the six numbered steps
      scroll on the right. On a phone the ingredients come first. Set apart a warning that stock may contain celery.
  - id: mail-reader
    category: layout
    prompt: >-
      I want to read mail in three areas that fill the window and scroll on their own: four folders with unread counts,
      the messages in the chosen folder, and the message I picked. Start with ten messages, the unread ones standing out,
      and none picked. On a narrow screen show one area at a time, with a way back.
  - id: speaker-profile
    category: layout
    prompt: >-
      Build a page about one conference speaker. At the top are her initials in a circle, her name, her job and five
      short topics she talks about. Then a paragraph about her, and her three sessions with day, time and room. One session
      is full, and that should be clear at a glance.
  - id: solar-overview
    category: layout
    prompt: >-
      Give a household one screen about their solar roof. Across the top go today's energy made, used and sold and the
      money saved, each with its change since yesterday. Below, a wide area compares the last seven days, and a narrow one
      shows how full the battery is and the three latest events. It should rearrange itself sensibly down to a phone.
  - id: saved-homes-states
    category: layout
    prompt: >-
      Our designers want to review the saved-homes area of a property site in its four conditions, all on one page, two
      by two, each with a caption: still loading, with grey shapes where the content will be; nothing saved yet, with an
      invitation to search; failed to load, with a way to try again; and two saved homes with price, street and bedrooms.

  - id: library-signup
    category: forms
    prompt: >-
      Let people join the town library. Ask for "Full name", "Email" and "Password", and have them agree to "I accept the
      borrowing rules". They finish with "Join". Beside whatever is wrong, say "Enter your name", "Enter a valid email",
      "Use at least 10 characters" or "Accept the rules to join". When all is well, show "Welcome to the library" in place of
      the questions.
    probe:
      - { fill: Email, with: ada }
      - { fill: Password, with: short }
      - tryToClick: Join
      - see: [Enter your name, Enter a valid email, Use at least 10 characters, Accept the rules to join]
      - doNotSee: Welcome to the library
      - { fill: Full name, with: Ada Byron }
      - { fill: Email, with: ada@example.com }
      - { fill: Password, with: Long-enough-42 }
      - choose: I accept the borrowing rules
      - click: Join
      - seeNew: Welcome to the library
      - doNotSee: I accept the borrowing rules
  - id: vet-appointment
    category: forms
    prompt: >-
      Pet owners need to book a visit to the vet. They give the pet's name, say whether it is a dog, cat, rabbit or something
      else, and choose a day from tomorrow on, never a Sunday. Then they pick one of six times, two of which are already
      taken. They may describe the problem in up to 300 characters and can see how many are left. Finish with a summary.
  - id: expense-claim
    category: forms
    prompt: >-
      Staff claim travel expenses line by line, each line with a "Description" and an "Amount". There is one empty line at
      first. "Add expense" adds another, and "Remove" takes one away. The sum keeps up as they type, starting at "Total: $0.00".
      Above $500, show "Needs manager approval". "Submit claim" works only once every line is filled in, and then shows
      "Claim sent".
    probe:
      - see: 'Total: $0.00'
      - tryToClick: Submit claim
      - doNotSee: Claim sent
      - { fill: Description, with: Train }
      - { fill: Amount, with: '120' }
      - see: 'Total: $120.00'
      - click: Add expense
      - { fill: Amount, nth: 2, with: '400' }
      - see: ['Total: $520.00', Needs manager approval]
      - { click: Remove, nth: last }
      - doNotSee: Needs manager approval
      - click: Submit claim
      - seeNew: Claim sent
  - id: bank-preferences
    category: forms
    prompt: >-
      Let a bank's customers decide what we tell them about. "Large payments" and "Low balance" start on, and "Weekly summary"
      starts off. Turning on "Pause everything" keeps those three from being changed. After any change, show "Unsaved changes"
      until they press "Save", which shows "Preferences saved", or "Discard", which puts things back.
    probe:
      - click: Weekly summary
      - seeNew: Unsaved changes
      - click: Discard
      - doNotSee: Unsaved changes
      - choose: Pause everything
      - click: Save
      - seeNew: Preferences saved
      - tryToClick: Low balance
      - doNotSee: Unsaved changes
  - id: moving-quote
    category: forms
    prompt: >-
      Walk someone through getting a quote for moving house in four stages: the two addresses; the size of the home, from one to six
      rooms; any extras out of packing, storage and piano; and a last look at everything with a price. They always see how far
      along they are, cannot go on with something missing, and can go back without losing answers.
  - id: job-application
    category: forms
    prompt: >-
      Candidates apply for a nursing job with their name, phone number and a CV, which must be a PDF under 5 MB and which they can
      swap for another. They add up to five skills by typing and picking from twenty suggestions, and can take any back off.
      Only those who say they need a visa are asked for their nationality. If anything is wrong on sending, gather the
      problems at the top, each leading to its question.
  - id: donation
    category: forms
    prompt: >-
      Take donations for a river clean-up. People choose one of "$10", "$25" and "$50", starting on $25, or choose "Other" and type
      an "Amount" of at least $1. They can also choose "Give every month". Pressing "Donate" shows, for example, "Thank you for
      giving $25", or "Thank you for giving $25 a month". Too small an amount shows "Enter at least $1".
    probe:
      - choose: Other
      - { fill: Amount, with: '0' }
      - tryToClick: Donate
      - see: Enter at least $1
      - doNotSee: Thank you for giving $0
      - choose: $50
      - choose: Give every month
      - click: Donate
      - seeNew: Thank you for giving $50 a month

  - id: parts-stock
    category: data
    prompt: >-
      Show a bike shop's stock so that "Part" and "Quantity" line up for easy scanning: Brake pads 42, Chain 7, Inner tube 120,
      Pedals 0 and Saddle 15. Mark anything at zero "Out of stock". Pressing Quantity orders them from fewest to most, and
      pressing it again reverses that. Typing in "Search parts" narrows them by name, and shows "No parts found" when none match.
    probe:
      - see: [Brake pads, Chain, Inner tube, Pedals, Saddle, Out of stock]
      - click: Quantity
      - seeInOrder: [Pedals, Chain, Saddle, Brake pads, Inner tube]
      - click: Quantity
      - seeInOrder: [Inner tube, Brake pads, Saddle, Chain, Pedals]
      - { fill: Search parts, with: Sad }
      - doNotSee: [Inner tube, No parts found]
      - see: Saddle
      - { fill: Search parts, with: zzz }
      - see: No parts found
  - id: invoice-backlog
    category: data
    prompt: >-
      Our bookkeeper has 45 invoices, "INV-001" to "INV-045", each with a client, a due date, an amount and whether it is paid.
      Show ten at a time with "Previous" and "Next", and say where she is, as in "Page 1 of 5". She can pick several, or all ten in
      view, see how many, as in "3 selected", and settle them with "Mark as paid".
  - id: parcel-journey
    category: data
    prompt: >-
      Show a customer where their parcel is. Lead with the expected day and how far it has come out of ordered, packed, shipped,
      out for delivery and delivered. Below is its history of seven events, newest first, with time and place, where a missed
      delivery stands out. They can copy the tracking number and see that it was copied.
  - id: trail-finder
    category: data
    prompt: >-
      Hikers browse twelve trails, each with a name, length, difficulty and a rating out of five. They can narrow them by one or
      more difficulties, by a longest distance between 1 and 30 km, and to those that allow dogs. Show how many match and
      which limits are in force, and let them drop one limit or all of them.
  - id: service-health
    category: data
    prompt: >-
      Tell customers whether our six online services are working. One line at the top sums it up. Each service shows its
      condition in words as well as colour, and a small mark for each of the last 30 days that gives the date and the uptime when
      pointed at. One service is slow right now, and opens in place to show three updates from our engineers.
  - id: class-marks
    category: data
    prompt: >-
      A teacher wants the marks of eight pupils in five assignments on one screen, with an average for every pupil and every
      assignment. She can change a mark where it stands, Enter keeping the change and Escape dropping it. Only 0 to 100 is allowed.
      Missing work is left out of the averages, and marks under 50 are easy to spot.
  - id: budget-breakdown
    category: data
    prompt: >-
      Show a theatre's yearly budget as three departments, each holding two teams, each holding a few costs. Every level shows
      planned, spent and how much of the plan is used, summed from what is under it, and overspending is flagged. People
      open and close any level, or all at once. Start with only the departments showing.

  - id: delete-album
    category: overlays
    prompt: >-
      Show a photo album called "Summer in Lisbon" with a way to "Delete album". That interrupts the page to ask "Delete this album?"
      and warns that its 84 photos will be lost. "Keep album" or Escape backs out and returns the keyboard to where it was.
      "Delete forever" removes the album and leaves "No albums yet".
  - id: archive-with-undo
    category: overlays
    prompt: >-
      I have three notes, "Groceries", "Trip ideas" and "Book club", each with a way to "Archive" it. The note goes at once, and a
      brief message in a corner says "Note archived" and offers "Undo", which puts it back where it was. The message does not
      get in the way of my work, and leaves by itself after six seconds.
    probe:
      - { click: Archive, near: Trip ideas }
      - seeNew: Note archived
      - click: Undo
      - seeInOrder: [Groceries, Trip ideas, Book club]
      - { click: Archive, near: Book club }
      # The message may name the note, for its six seconds.
      - { doNotSee: Book club, seconds: 9 }
      - see: [Groceries, Trip ideas]
  - id: guest-details
    category: overlays
    prompt: >-
      A hotel's front desk sees today's six arrivals. Picking one slides the booking in from the right, over the page, with the
      room, the nights and the guest's requests, which can be edited and saved. If they try to close it with unsaved
      edits, ask first whether to throw those away.
  - id: document-actions
    category: overlays
    prompt: >-
      Show one document, "Lease.pdf". Pressing "More actions" beside it reveals "Rename", "Duplicate" and "Delete", which the arrow keys move
      through. Rename asks, on top of the page, for a "New name", and "Save" applies it. Duplicate adds "Copy of Lease.pdf" below.
      Delete is set apart from the other two, and removes the document.
    probe:
      - see: Lease.pdf
      - click: More actions
      - see: [Rename, Duplicate, Delete]
      - click: Duplicate
      - seeNew: Copy of Lease.pdf
      - { click: More actions, nth: 1 }
      - click: Rename
      - { fill: New name, with: Contract.pdf }
      - click: Save
      - doNotSee: New name
      - see: Contract.pdf
  - id: payslip-help
    category: overlays
    prompt: >-
      Show a payslip with gross pay, four deductions and net pay. Pointing at a deduction, or reaching it by keyboard, floats a
      one-sentence explanation beside it. Pressing a small question mark by net pay opens the full sum right next to it, with a way to
      contact payroll, and that stays until they press elsewhere or hit Escape.
  - id: quick-jump
    category: overlays
    prompt: >-
      In our clinic software, Ctrl+K or a visible shortcut should bring up a search over whatever is on the screen. Typing
      narrows twelve results, grouped as patients, pages and actions. The arrow keys move through them, and Enter closes the search and
      shows on the page what was chosen. Before any typing, show the last three choices. Say so when nothing matches.

  - id: course-sections
    category: navigation
    prompt: >-
      The page for a pottery course has three parts, "Overview", "Schedule" and "Reviews", whose names sit side by side, with one
      part showing at a time. It opens on Overview, which says "Learn to throw a bowl". Schedule says "Tuesdays at 7 pm", and Reviews
      says "No reviews yet". The left and right arrow keys move between the three.
    probe:
      - see: Learn to throw a bowl
      - doNotSee: No reviews yet
      - choose: Schedule
      - seeNew: Tuesdays at 7 pm
      - press: ArrowRight
      # An arrow may move only the focus.
      - press: Enter
      - see: No reviews yet
  - id: shared-folders
    category: navigation
    prompt: >-
      Let people browse shared folders. "Home" holds "Projects" and "Photos". Projects holds "Harbour", which holds the file
      "Site plan.pdf". Photos shows "This folder is empty". Pressing a folder goes into it. The path from Home to where they are is
      always shown above, and pressing any earlier part of it goes back there.
  - id: fleet-console
    category: navigation
    prompt: >-
      Build the frame of a tool for managing delivery vans. Down the left are eight destinations in three named groups, with the
      current one marked and a count of 4 beside Repairs. That strip can shrink to symbols only and still be understood. The
      top shows the current destination and who is signed in, with a way to sign out. Each destination needs only a title and a sentence.
  - id: garden-shop-departments
    category: navigation
    prompt: >-
      Shoppers at a garden centre find their way from the top of the page, which has our name, four departments, a search and a basket
      holding two things. Each department opens to show five kinds of product, and choosing one changes the page's title. On a
      phone the departments fold away behind one control. Keyboard users can skip straight to the content.
  - id: tenant-handbook
    category: navigation
    prompt: >-
      Present a tenants' handbook of six chapters, two paragraphs each, on one long page. The chapter names stay in view at the side,
      show which one is being read as I scroll, and take me to one when pressed. Once I am well down the page, offer a way back to
      the top.
  - id: ferry-questions
    category: navigation
    prompt: >-
      Help ferry passengers find answers. Show three questions with their answers hidden: "Can I bring a bike?" ("Bikes travel free"),
      "Are dogs allowed?" ("Dogs are welcome on deck") and "Can I change my ticket?" ("Changes are free until noon"). Pressing
      a question reveals its answer right below and hides any other. Pressing it again hides it.
    probe:
      - see: ['Can I bring a bike?', 'Are dogs allowed?', 'Can I change my ticket?']
      - doNotSee: [Bikes travel free, Dogs are welcome on deck, Changes are free until noon]
      - click: Can I bring a bike?
      - seeInOrder: ['Can I bring a bike?', Bikes travel free, 'Are dogs allowed?']
      - click: Are dogs allowed?
      - see: Dogs are welcome on deck
      - doNotSee: Bikes travel free
      - click: Are dogs allowed?
      - doNotSee: Dogs are welcome on deck

  - id: repair-board
    category: apps
    prompt: >-
      Build an app for a phone repair shop to follow its jobs through Waiting, Under way and Ready, shown side by side with a count
      for each. Start with seven jobs, each with a customer, a device and a technician, some of them urgent. Staff can add a job,
      edit it, move it between stages without a mouse, and see only one technician's work. No more than four may be under way.
  - id: lunch-order
    category: apps
    prompt: >-
      Make a lunch ordering app for a noodle shop, with nine dishes in three groups and the vegetarian ones marked. Choosing a dish
      asks for a size and a level of spice. The order stays in view with quantities that can be changed and a running total. To
      finish, people give a name and a pick-up time, and get an order number.
  - id: support-desk
    category: apps
    prompt: >-
      Our support team needs one place to answer customers. They see eight conversations, which they can search and narrow to open or
      solved. Picking one shows its messages in order, with the customer's plan and email alongside. They can reply, leave a
      private note that looks clearly different, hand it to one of three colleagues, or solve it and be taken to the next open one.
  - id: habit-tracker
    category: apps
    prompt: >-
      Make a small app for daily habits, starting with "Read" and "Walk", neither done. I can mark each done or not done for today, and see
      the tally, starting at "0 of 2 done", both in words and as something that fills up. I type a "New habit" and press "Add" to
      add one. A name I already have shows "You already track that". When everything is done, show "All done for today".
  - id: trip-splitter
    category: apps
    prompt: >-
      Four friends on holiday need to share costs. Anyone can record what was bought, the amount, the day, who paid and who
      shares it, and later correct or delete it. One view has all the spending by day, starting with five entries. Another shows what each
      person owes or is owed and suggests payments to settle up, which can be marked as made.
  - id: volunteer-rota
    category: apps
    prompt: >-
      Build a rota for a food bank, showing one week of morning and afternoon shifts, with a way to move between weeks. Each shift
      needs three of our ten volunteers, and those that are short stand out. The organiser opens a shift to add or remove people, and
      is warned before giving anyone a fourth shift in a week. A second view shows each volunteer's phone number and hours that week.
  - id: word-practice
    category: apps
    prompt: >-
      Make an app for practising Spanish words, with three sets of six to start from. People pick a set, see one word at a time,
      type the English, and learn at once whether they were right, whatever the capitals. They see how many words remain. At the
      end they get a score and can go again with only the ones they missed. They can also add words to a set or remove them.
