import type { UseSlug } from '#lib/domain/uses/uses';

type Guide = {
  /** What tenants search for, as a heading. */
  title: string;
  summary: string;
  /** What to look at before signing. */
  checks: [heading: string, text: string][];
};

export const WORK_GUIDES: Record<UseSlug, Guide> = {
  office: {
    title: 'Space for office work',
    summary: 'Offices differ most in what the rent leaves out, and in how much of the quoted area you can use.',
    checks: [
      [
        'Usable area',
        'Quoted square feet often include a share of lobbies and halls. Measure the floor, and lay out your desks on it.',
      ],
      [
        'Cooling after hours',
        'Central air may run only on weekdays. Ask what evenings and weekends cost, and who maintains a unit of your own.',
      ],
      [
        'Internet',
        'Ask which carriers are already in the building. Bringing in a new one can take longer than the move.',
      ],
      [
        'Costs beyond the rent',
        'Ask how electricity is billed, who cleans, and how the rent and your share of taxes rise each year.',
      ],
    ],
  },
  'art-studio': {
    title: 'Art studios',
    summary: 'A studio needs light, wall, a sink that may get dirty, and a way out for finished work.',
    checks: [
      [
        'Light',
        'Visit at the hour when you work. North windows give the steadiest light, and every window takes wall away.',
      ],
      [
        'Sink and solvents',
        'Ask whether the sink is yours or down the hall, and which materials the lease bars. Solvents need moving air and must not go down the drain.',
      ],
      ['Walls', 'Partitions that stop short of the ceiling share your neighbors’ noise, dust and fumes.'],
      ['The way out', 'Measure the door, the turns of the hall and the elevator against your largest piece.'],
    ],
  },
  ceramics: {
    title: 'Ceramics studios',
    summary:
      'The kiln decides a ceramics studio: whether the landlord allows one, and whether it can be powered and vented.',
    checks: [
      [
        'Consent for a kiln',
        'Have the lease name the kiln. A landlord who welcomes potters may still bar firing, or firing overnight.',
      ],
      [
        'Power',
        'Read the volts, phase and amps off the kiln’s plate, and have an electrician check the panel. A kiln built for 240 volts fires slowly, or not to temperature, on 208.',
      ],
      [
        'Venting',
        'Firing gives off fumes and heat, which need a duct to the outside. Ask who may cut the window or wall.',
      ],
      [
        'Water and dust',
        'A sink needs a clay trap. Choose a floor that can be mopped, since sweeping raises silica dust.',
      ],
    ],
  },
  woodshop: {
    title: 'Woodshops',
    summary: 'A woodshop needs power for its machines, neighbors who can bear the noise, and a way in for full sheets.',
    checks: [
      [
        'Power',
        'Add up what runs at once, the dust collector included. Many industrial machines need three-phase power.',
      ],
      [
        'Dust and finishing',
        'Wood dust burns, and spray finishing falls under the city’s Fire Code. Ask what the building and its insurer allow.',
      ],
      ['Noise', 'Find out who is below and beside you, and have the hours for machines written into the lease.'],
      [
        'Loading',
        'Walk the route of a sheet of plywood and your longest board from the curb. Ask when the freight elevator runs.',
      ],
    ],
  },
  metalwork: {
    title: 'Metal shops',
    summary:
      'Metalwork needs heavy power, a floor that bears machines, and the landlord’s consent to sparks and flame.',
    checks: [
      [
        'Hot work',
        'The Fire Department regulates torch work and gas cylinders. Ask it which permits and certificates you need, and ask the landlord first.',
      ],
      ['Power', 'Compare the plates of your welder and machines with the panel’s amps, volts and phase.'],
      [
        'Floor',
        'Concrete at street level suits both sparks and weight. Upstairs, check the floor load on the certificate of occupancy.',
      ],
      ['Fumes', 'Welding and grinding need extraction at the source, and somewhere to send it.'],
    ],
  },
  jewelry: {
    title: 'Jewelry studios',
    summary: 'A bench takes little room. What counts is a door that locks, air for soldering, and consent to a torch.',
    checks: [
      [
        'Torch and gas',
        'Many buildings bar gas cylinders, and the Fire Department regulates them. Name your fuel when you ask.',
      ],
      ['Air and water', 'Soldering, pickling and polishing need extraction, and a sink close to the bench.'],
      [
        'Security',
        'Ask your insurer what it requires of doors, alarms and a safe, and the landlord whether the floor bears the safe.',
      ],
    ],
  },
  fashion: {
    title: 'Fashion and textile studios',
    summary: 'Cutting and sewing need a long clear floor, good light, and an elevator that takes rolls and racks.',
    checks: [
      ['Room for the table', 'Mark out your cutting table between the columns, with room to walk around it.'],
      ['Light', 'Daylight helps to match color, and direct sun fades stock.'],
      [
        'Power and steam',
        'Irons and steamers draw more than sewing machines do. Ask before you bring a boiler or a dye bath.',
      ],
      ['Deliveries', 'Ask when the freight elevator runs, and who takes in parcels.'],
    ],
  },
  printing: {
    title: 'Print shops and printmaking studios',
    summary: 'Printing needs water, moving air, and a floor and an elevator that can take a press.',
    checks: [
      [
        'Weight',
        'A press and stacked paper put much weight on little floor. Compare both with the floor load and the elevator’s capacity.',
      ],
      ['Washout', 'Screen printing needs a sink and drain of its own. Ask what may go down it.'],
      ['Inks and solvents', 'They need ventilation and safe storage. Tell the landlord which you use.'],
      ['Power', 'Dryers and exposure units may need circuits of their own.'],
    ],
  },
  'light-manufacturing': {
    title: 'Light manufacturing space',
    summary: 'Making things in quantity depends on power, loading and a certificate of occupancy that covers the work.',
    checks: [
      ['Power', 'Ask what reaches the unit, not the building, and who pays to bring more.'],
      ['Loading', 'See where a truck can stand, whether a pallet fits the doors and the elevator, and at what hours.'],
      [
        'Floor load',
        'The certificate of occupancy gives each floor’s live load. Compare it with machines and full racks.',
      ],
      ['Trash', 'Businesses pay a private carter. Ask whether the building has one, and where waste waits.'],
    ],
  },
  'photo-film': {
    title: 'Photo and film studios',
    summary: 'A shoot needs height, a clear run between columns, and control over light and sound.',
    checks: [
      ['Clear height', 'Measure to the lowest pipe or beam. That, and not the ceiling, limits lights and backdrops.'],
      ['Daylight', 'See which way the windows face, and whether you can black them out.'],
      ['Sound', 'If you record it, listen on a weekday for trains, trucks, radiators and the floor above.'],
      ['Crews', 'Ask about freight hours at weekends, and whether you may rent the studio to others by the day.'],
    ],
  },
  music: {
    title: 'Rehearsal and recording studios',
    summary: 'A music room works only where you may be loud at the hours when you play.',
    checks: [
      [
        'Consent in writing',
        'Have the lease name the instruments and the hours. The city’s Noise Code applies whatever the landlord allows.',
      ],
      [
        'Isolation',
        'Foam changes the sound inside a room and keeps little in. Play at full volume while someone listens next door and below.',
      ],
      ['Air', 'A sealed room heats up fast. Ask whether heating and cooling run at night.'],
      ['Late access', 'Check that the door and the elevator both work at the hour when you bring gear back.'],
    ],
  },
  'food-production': {
    title: 'Food production space',
    summary: 'A kitchen is costly to build, so look first for drains, venting and gas that are already there.',
    checks: [
      [
        'Permit',
        'The city’s Health Department or the state’s Department of Agriculture and Markets inspects the premises, depending on what you make and how you sell it. Ask before you sign.',
      ],
      [
        'Sinks and drains',
        'Expect to need hot water, separate sinks for hands and for equipment, and a grease interceptor.',
      ],
      ['Exhaust', 'Cooking that makes grease or smoke needs a hood with fire suppression, and a route for its duct.'],
      ['Gas and power', 'Check that the gas is on, and that the panel can carry ovens and refrigeration together.'],
    ],
  },
  therapy: {
    title: 'Therapy offices',
    summary: 'A practice needs a room where nobody is overheard, and a door that every client can reach.',
    checks: [
      [
        'Privacy',
        'Have someone talk inside while you stand in the hall and next door. Sound passes over walls that stop at a hung ceiling.',
      ],
      ['Access', 'Follow a client’s route from the sidewalk to the room and the restroom, looking for steps.'],
      ['Waiting', 'See where clients wait, and how you let them in during a session.'],
      [
        'Evenings',
        'Ask whether the lobby, heat and cooling run late, and whether a colleague may use the room on your days off.',
      ],
    ],
  },
  classes: {
    title: 'Space for classes',
    summary:
      'Teaching brings groups into a building, which its landlord and its certificate of occupancy must both allow.',
    checks: [
      ['How many people', 'Ask how many the room may lawfully hold, and look at its exits and restrooms.'],
      [
        'Children',
        'Programs for young children have licensing and building rules of their own. Ask the city’s Health Department first.',
      ],
      ['Arrivals', 'See how students get in on evenings and weekends, and whether there are steps.'],
    ],
  },
  fitness: {
    title: 'Dance and fitness studios',
    summary: 'Movement needs an open floor, height overhead, and a neighbor below who will not feel it.',
    checks: [
      ['Impact', 'Jumps and dropped weights travel through a building’s frame. Find out who is underneath.'],
      [
        'Floor',
        'Concrete is hard on dancers. Ask whether you may lay a sprung floor, and whether you must take it up.',
      ],
      ['Air', 'A full class needs far more fresh air and cooling than an office of the same size.'],
      ['Class size', 'Ask how many the room may lawfully hold, and where they can change.'],
    ],
  },
  salon: {
    title: 'Salon and tattoo studios',
    summary:
      'Work on clients needs plumbing in the room, surfaces that clean well, and a landlord who accepts visitors.',
    checks: [
      [
        'Licenses',
        'The state licenses salons and barber shops, and the city’s Health Department licenses tattoo artists. Read their rules before you sign.',
      ],
      ['Plumbing', 'Ask about hot water, and how far your stations would be from a drain.'],
      ['Ventilation', 'Color and nail products need it, and the state has ventilation rules for nail salons.'],
      ['Clients', 'Ask about a sign, a buzzer and weekend hours.'],
    ],
  },
  showroom: {
    title: 'Showrooms',
    summary: 'A showroom should be near your buyers’ other calls, and show goods in true light.',
    checks: [
      ['Neighbors', 'Buyers see several lines in one trip, so a building of your own trade brings visits.'],
      ['Samples', 'Ask about freight hours and fees, above all in market weeks.'],
      ['Selling', 'A lease for a showroom may bar sales to the public. Ask about sample sales.'],
    ],
  },
  gallery: {
    title: 'Gallery space',
    summary: 'A gallery needs unbroken wall, a way in for crates, and a building that will admit the public.',
    checks: [
      [
        'Walls and height',
        'Count the feet of wall that are free of windows, pipes and radiators, and ask what they can carry.',
      ],
      ['Climate', 'Lenders and insurers may ask for steady temperature and humidity. Look for signs of leaks.'],
      ['Openings', 'Ask how many people the room may hold, and whether the lease allows evening events.'],
      ['Crates', 'Measure every door and the elevator between the curb and the room.'],
    ],
  },
  retail: {
    title: 'Retail space',
    summary: 'A shop depends on who walks past, and on being allowed to sell to them.',
    checks: [
      ['Foot traffic', 'Count passers-by yourself, on the days and at the hours when you would open.'],
      ['The use clause', 'Have it cover what you may sell later, as well as what you sell now.'],
      [
        'The entrance',
        'Shops must be accessible to people with disabilities. Settle who pays for a ramp or a wider door.',
      ],
      ['Signs', 'Zoning limits them, many need a permit, and a landmark needs its own approval.'],
    ],
  },
  events: {
    title: 'Event space',
    summary: 'How many guests may lawfully be in the room matters more than how many would fit.',
    checks: [
      [
        'Occupancy',
        'Larger gatherings need a Place of Assembly certificate from the Department of Buildings. Ask to see it.',
      ],
      ['Noise', 'Find the nearest homes, and have closing hours written into the lease.'],
      [
        'Alcohol',
        'Selling or serving it may need a license or permit from the State Liquor Authority, and insurance to match.',
      ],
      ['Guests', 'Check the exits, the restrooms and whether the elevator runs at night.'],
    ],
  },
  storage: {
    title: 'Storage and fulfillment space',
    summary: 'Goods need a dry room, a floor that bears them, and a short way to the truck.',
    checks: [
      ['Water', 'Look for stains and damp, and check the flood zone, above all for a basement or ground floor.'],
      ['Loading', 'Ask whether a pallet fits the doors and the elevator, and at what hours you may load.'],
      ['Racks', 'Floor load and the clearance under sprinklers limit how high you can stack.'],
      ['What is barred', 'Leases often bar food, flammable goods and lithium batteries.'],
    ],
  },
};
